"""What a batch runs under, whether its cases are a manifest's packets or a sheet's rows."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from encevra.backbones.embedded import is_embedded
from encevra.backbones.profile import Profile
from encevra.budgets.limits import TOKENS
from encevra.errors import InputError
from encevra.files import validate
from encevra.frozen import digest
from encevra.store.batches import PacketResult
from encevra.store.calls import Journal
from encevra.store.code import code_digest
from encevra.study.running.cap import Cap, capped_rates
from encevra.study.running.freeze import PACING
from encevra.study.study import Study

METHOD = ("agents", "tools", "prompts", "budgets", "logic", "evidence", "documents", "backbones", "api", "files.py")
"""The code that a verdict can depend on."""
SHARES_OF_CAP = 10


@dataclass
class BatchSetup:
    folder: Path
    profile: Profile
    names_model: bool
    """The user chose the model, which is not merely the default."""
    condition: str
    tokens: int | None
    max_tokens: int | None
    concurrency: int | None
    landed: Callable[[PacketResult], None]
    planned: Callable[[list[str]], None]

    def __post_init__(self) -> None:
        least = TOKENS if self.tokens is None else self.tokens
        limits = {"tokens": least, "max_tokens": self.max_tokens, "concurrency": self.concurrency}
        self._limits = validate(Study, limits | {"models": self.profile}, "the options")
        if self.max_tokens and self.max_tokens < least:
            raise InputError(f"a cap of {self.max_tokens:,} tokens has no room for one packet's ceiling of {least:,}")
        if self.concurrency and not is_embedded(self.profile.model):
            self.profile = self.profile.model_copy(update={"concurrency": self.concurrency})

    @cached_property
    def _model_method(self) -> str:
        model = self.profile.model_dump_json(exclude=PACING)
        return digest(str([self.condition, self.tokens, model, code_digest(*METHOD)]))

    def method(self, by_model: bool) -> str:
        """A digest of all that a verdict depends on, apart from its case."""
        return self._model_method if by_model else code_digest(*METHOD)

    def cap(self, journal: Journal) -> Cap:
        return Cap(self._limits, capped_rates(self._limits), journal.bill)

    def ceiling(self, wanted: int) -> int:
        """A packet starts only if its ceiling fits under the cap, so a default ceiling must be well below the cap."""
        if self.tokens or not self.max_tokens:
            return wanted
        return min(wanted, max(TOKENS, self.max_tokens // SHARES_OF_CAP))
