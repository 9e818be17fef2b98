"""Keys come from the environment, and are taken out of any text that is kept or shown."""

import os

KEY_ENDINGS = ("KEY", "TOKEN", "SECRET", "PASSWORD")
# Local servers are often given a plain word as their key, which must survive in a document's own text.
SHORTEST_IN_TEXT = 12
SHORTEST_IN_ERRORS = 5


class Scrubber:
    def __init__(self, key: str | None = None) -> None:
        keys = {value.strip() for name, value in os.environ.items() if name.upper().endswith(KEY_ENDINGS)} | {key or ""}
        self._keys = sorted(keys, key=len, reverse=True)

    def __call__(self, text: str, shortest: int = SHORTEST_IN_TEXT) -> str:
        for key in self._keys:
            if len(key) >= shortest:
                text = text.replace(key, "[key]")
        # Half of a surrogate pair is valid in JSON, and cannot be stored.
        return text.encode(errors="replace").decode()

    def error(self, text: str) -> str:
        """One short line that is safe to print."""
        words = "".join(letter if letter.isprintable() else " " for letter in self(text, SHORTEST_IN_ERRORS)[:2000])
        return " ".join(words.split())[:500]
