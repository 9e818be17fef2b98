"""Conditions, probes, readers and the episode loop. Start at conditions.py."""
