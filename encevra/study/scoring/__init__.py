"""From one transcript to its score."""
