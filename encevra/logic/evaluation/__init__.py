"""Working an expression out from the facts, as far as they go."""
