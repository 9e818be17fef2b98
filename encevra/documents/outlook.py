"""An Outlook `.msg` file, read as the e-mail that it holds."""

from email.message import EmailMessage

from compressed_rtf import decompress
from oxmsg import Message
from oxmsg.domain import constants

from encevra.documents.content import Content, Gaps
from encevra.documents.mail import read_message
from encevra.files import unreadable_as

_STRIKES = (b"\\strike", b"line-through", b"<s>", b"<strike", b"<del")


def read_outlook(data: bytes, name: str) -> Content:
    with unreadable_as("an Outlook message", name):
        saved, message, gaps = Message.load(data), EmailMessage(), Gaps()
        to, copied = (
            saved.properties.str_prop_value(key) for key in (constants.PID_DISPLAY_TO, constants.PID_DISPLAY_CC)
        )
        headers = {"From": saved.sender, "To": to, "Cc": copied, "Date": saved.sent_date, "Subject": saved.subject}
        body = saved.html_body or saved.body or ""
        if not saved.html_body and (packed := saved.properties.binary_prop_value(constants.PID_RTF_COMPRESSED)):
            # The plain form of a rich text keeps struck-through words as if they were live.
            rich = decompress(packed).lower().replace(b"\\strike0", b"")
            if not body or any(strike in rich for strike in _STRIKES):
                body = ""
                gaps.unread.append("its body is rich text that cannot be read safely; save it as .eml or PDF")
        message.set_content(body, subtype="html" if saved.html_body else "plain")
        for attachment in saved.attachments:
            if attachment.file_bytes is None:
                gaps.unread.append("a message or object attached to it is not read; save that beside it")
                continue
            identity = attachment.properties.str_prop_value(constants.PID_ATTACH_CONTENT_ID)
            file = " ".join((attachment.file_name or "unnamed").split())
            message.add_attachment(
                attachment.file_bytes, "application", "octet-stream", filename=file, cid=identity and f"<{identity}>"
            )
        return read_message(message, {key: str(value) for key, value in headers.items() if value}, name, gaps)
