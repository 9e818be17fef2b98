"""What Z3 is asked about the part of a decision that the facts leave open."""
