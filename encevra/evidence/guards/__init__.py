"""What withholds a verdict that the facts would give: a doubtful scope, or text that was not read."""
