"""Which reader takes which file. A reader's library is loaded only when a file needs it."""

import importlib
from pathlib import PurePath

from encevra.collector import rare_collections
from encevra.documents.content import Content
from encevra.errors import InputError

_READERS = {
    "pdf.read_pdf": ".pdf",
    "word.read_word": ".docx",
    "html.read_html": ".html .htm .xhtml",
    "markdown.read_markdown": ".md .markdown",
    "mail.read_mail": ".eml",
    "tables.read_spreadsheet": ".csv .tsv .xlsx .xlsm",
}
_SAVE_AS = {
    "save it as .docx or PDF": ".doc .odt .rtf .pages .docm",
    "save it as .xlsx or .csv": ".xls .xlsb .ods .numbers",
    "save it as PDF": ".ppt .pptx .odp .mht .mhtml .ps .epub",
    "save each message as .eml": ".msg .mbox .pst",
    "run text recognition on it": ".png .jpg .jpeg .gif .tif .tiff .bmp .webp .heic .svg",
    "unpack it": ".zip .gz .tgz .tar .7z .rar",
}


@rare_collections()  # A parser makes several objects for each line, and keeps them all to the end.
def read_content(data: bytes, name: str) -> Content:
    """Any file of a kind that is not listed is read as text, if it is text."""
    suffix = PurePath(name).suffix.lower()
    if not data or data.isspace():
        raise InputError(f"{name}: the file is empty")
    for remedy, suffixes in _SAVE_AS.items():
        if suffix in suffixes.split():
            raise InputError(f"{name}: {suffix} files are not read; {remedy}")
    reader = next((reader for reader, suffixes in _READERS.items() if suffix in suffixes.split()), "text.read_plain")
    # Under another name, the markup of these would pass for text, with its struck-through words live.
    opening = data[:200].removeprefix(b"\xef\xbb\xbf").lstrip().lower()
    if opening.startswith(b"{\\rtf"):
        raise InputError(f"{name}: rich text is not read; save it as .docx or PDF")
    if opening.startswith((b"%pdf-", b"<!doctype html", b"<html")):
        reader = "pdf.read_pdf" if opening.startswith(b"%") else "html.read_html"
    module, function = reader.split(".")
    content: Content = getattr(importlib.import_module(f"{__package__}.{module}"), function)(data, name)
    if not content.unreadable and not any(map(str.isalnum, content.text)):
        return content._replace(unreadable="it has no readable text")
    return content
