"""The failure that ends one episode and leaves the run alive."""

from encevra.evidence.dossier import StopReason


class Stopped(Exception):
    """The episode cannot go on, and closes as HOLD."""

    def __init__(self, reason: StopReason, message: str = "") -> None:
        super().__init__(reason, message)
        self.reason = reason
        self.message = message or reason

    def __str__(self) -> str:
        return self.message
