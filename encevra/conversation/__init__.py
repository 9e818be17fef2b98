"""A decision carried over several turns."""
