"""Users' words in a terminal, where neither markup nor control codes may act."""

from rich.console import Console
from rich.text import Text

from encevra.files import terminal_safe


def styled(words: str, style: str = "") -> Text:
    return Text(terminal_safe(words), style)


def say(console: Console, text: str) -> None:
    # Plain output is a hundred times cheaper than rendering.
    if not console.quiet:
        console.out(terminal_safe(text), highlight=False)
