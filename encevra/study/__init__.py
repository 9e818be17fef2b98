"""Suites, the runner, scoring and statistics."""
