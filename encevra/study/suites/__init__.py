"""Suites: their formats, their loaders and their answer keys."""
