"""Runs and cases on disk."""
