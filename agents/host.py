"""What an episode needs from whoever runs it. A study's host knows the case; this one does nothing."""

from contextlib import AbstractContextManager, nullcontext

from encevra.tools.desk import Desk


class Host:
    async def hear(self, question: str) -> None:
        """Let the respondent work out what a question asks for, before the desk takes the reply."""

    def supply(self, desk: Desk) -> bool:
        """Bring a supplied scope up to the rules now shown. True if the desk changed."""
        return False

    def stage(self, name: str) -> AbstractContextManager[None]:
        """Surrounds the first answer, each probe, the agent and the close."""
        return nullcontext()
