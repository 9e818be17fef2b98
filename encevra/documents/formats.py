"""Which reader takes which file. A reader's library is loaded only when a file needs it."""

import importlib
from pathlib import PurePath

from encevra.collector import rare_collections
from encevra.documents.content import Content
from encevra.errors import InputError

_READERS = {
    "pages.pdf.read_pdf": ".pdf",
    "pages.pictures.read_picture": ".png .jpg .jpeg .gif .tif .tiff .bmp .webp",
    "office.word.read_word": ".docx .docm .dotx",
    "html.read_html": ".html .htm .xhtml",
    "markdown.read_markdown": ".md .markdown",
    "mail.read_mail": ".eml",
    "outlook.read_outlook": ".msg",
    "tables.read_spreadsheet": ".csv .tsv .xlsx .xlsm .xls .ods",
}
_SAVE_AS = {
    "save it as .docx or PDF": ".doc .odt .rtf .pages",
    "save it as .xlsx or .csv": ".xlsb .numbers",
    "save it as PDF": ".ppt .pptx .odp .mht .mhtml .ps .epub",
    "save each message as .eml": ".mbox .pst",
    "save it as PNG or JPEG": ".heic .svg",
    "unpack it": ".zip .gz .tgz .tar .7z .rar",
}


class EmptyFile(InputError):
    """Nothing in it can bear on a case."""


@rare_collections()  # A parser makes several objects for each line, and keeps them all to the end.
def read_content(data: bytes, name: str) -> Content:
    """Any file of a kind that is not listed is read as text, if it is text."""
    suffix = PurePath(name).suffix.lower()
    if not data.removeprefix(b"\xef\xbb\xbf").strip():
        raise EmptyFile(f"{name}: the file is empty")
    for remedy, suffixes in _SAVE_AS.items():
        if suffix in suffixes.split():
            raise InputError(f"{name}: {suffix} files are not read; {remedy}")
    reader = next((reader for reader, suffixes in _READERS.items() if suffix in suffixes.split()), "text.read_plain")
    # Under another name, the markup of these would pass for text, with its struck-through words live.
    opening = data[:200].removeprefix(b"\xef\xbb\xbf").lstrip().lower()
    if opening.startswith(b"{\\rtf"):
        raise InputError(f"{name}: rich text is not read; save it as .docx or PDF")
    if opening.startswith((b"%pdf-", b"<!doctype html", b"<html")):
        reader = "pages.pdf.read_pdf" if opening.startswith(b"%") else "html.read_html"
    module, function = reader.rsplit(".", 1)
    content: Content = getattr(importlib.import_module(f"{__package__}.{module}"), function)(data, name)
    if not content.unreadable and not any(map(str.isalnum, content.text)):
        return content._replace(skipped=content.skipped or "it has no readable text")
    return content
