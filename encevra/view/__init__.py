"""`encevra view`: a local server for runs, decisions, batches, cases and scopes."""
