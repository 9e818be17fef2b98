"""Scopes and the solver. No model and no I/O."""
