"""The value of one variable: from its digits, its quote or its cell, and across several sources."""
