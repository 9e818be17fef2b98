"""The default limits of one episode."""

TOKENS = 30_000
"""Input and output tokens, over all calls."""

SOURCE_OPS = 4
"""Reads, searches and questions."""

RESPONSE_CHARACTERS = 4_000
"""The most text that one source access returns."""

REPLY_TOKENS = 1_024
"""The longest reply of a call that sets no limit of its own."""
