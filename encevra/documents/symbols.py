"""Fonts that draw something other than the letter typed: in Symbol, an m is µ."""

from encevra.documents.sources import UNREADABLE

_SYMBOL = {
    **{character: character for character in " !#%&()+,./0123456789:;<=>?[]_{|}"},
    **dict(zip("abcdefghijklmnopqrstuvwxyz", "αβχδεφγηιϕκλµνοπθρστυϖωξψζ", strict=True)),
    **dict(zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ", strict=True)),
    **dict(zip("-*~\xa0\xa2\xa3\xa4\xa5\xae\xb0\xb1\xb2\xb3\xb4", "-*~€′≤/∞→°±″≥×", strict=True)),
    **dict(zip("\xb7\xb8\xb9\xba\xbb\xbe\xd2\xd3\xd4\xd6\xd7\xe5", "•÷≠≡≈—®©™√·∑", strict=True)),
}
_FONTS = {
    "symbol": _SYMBOL,
    "wingdings2": dict.fromkeys("RSTQ", "[x]") | dict.fromkeys("\xa3*", "[ ]") | {"P": "✓", "O": "✗", "\x97": "•"},
    "wingdings": dict.fromkeys("\xfe\xfdx", "[x]")
    | dict.fromkeys("\xa8opqr", "[ ]")
    | dict.fromkeys("\xa7\xd8\x9flnuv", "•")
    | {"\xfc": "✓", "\xfb": "✗", "J": "☺", "L": "☹", "\xe0": "→"},
    "webdings": {"a": "✓", "r": "✗"},
}


def as_drawn(text: str, font: str) -> str:
    """Such fonts are also addressed from U+F000. Any other private character has no known meaning."""
    name = font.rpartition("+")[2].lower().replace(" ", "").removesuffix("-regular").removesuffix("mt")
    signs = _FONTS.get(name, {} if name.startswith("wingdings") else None)
    if signs is None and text.isascii():
        return text
    return "".join(_sign(character, signs) for character in text)


def _sign(character: str, signs: dict[str, str] | None) -> str:
    code = ord(character)
    if signs is not None and (code < 0x100 or code >> 8 == 0xF0):
        return character if character.isspace() else signs.get(chr(code & 0xFF), UNREADABLE)
    return "•" if code == 0xF0B7 else UNREADABLE if is_private(character) else character


def is_private(character: str) -> bool:
    return "\ue000" <= character <= "\uf8ff"
