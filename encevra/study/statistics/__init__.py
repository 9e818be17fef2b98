"""From the scores of a run to its counts, intervals and conclusion."""
