"""Suites from a user's own files, and from public data sets that are downloaded separately."""
