"""Have a model write a suite from a user's own rules."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import yaml

from encevra.backbones.backbone import connect
from encevra.backbones.meter import Meter
from encevra.backbones.profile import profile_for
from encevra.budgets.accountant import Accountant
from encevra.budgets.stopped import Stopped
from encevra.documents.loading import load_sources
from encevra.errors import InputError, ModelError
from encevra.files import make_folder, user_path, write_atomic
from encevra.prompts import conversation
from encevra.study.suites.cases import Suite
from encevra.study.suites.loading import load_suite
from encevra.study.suites.writing import WrittenFamily, certified
from encevra.sync import run_sync

MOST_CHARACTERS = 100_000
MOST_FAMILIES = 200
FAMILY_TOKENS = 150_000
_REPLY_TOKENS = 4_000
_FAILURES_IN_A_ROW = 3
_HEADING = "# Model-written and model-labelled. The solver certified each label against its family's scope.\n"


def new_suite(
    rules: str | Path | Sequence[str | Path],
    *,
    out: str | Path = "suite.yaml",
    families: int = 10,
    model: Any = None,
    api_base: str | None = None,
    progress: Callable[[str], None] = lambda _: None,
) -> Suite:
    """A family that the solver will not certify after two repairs is left out. Each of the rest is saved at once."""
    file, profile = user_path(out), profile_for(model, api_base)
    if file.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(f"{out}: the suite is written as YAML, so its name must end in .yaml")
    if file.exists():
        raise InputError(f"{out} exists already; choose another --out")
    if not 1 <= families <= MOST_FAMILIES:
        raise InputError(f"ask for 1 to {MOST_FAMILIES} families, not {families}")
    sources = load_sources(map(user_path, [rules] if isinstance(rules, str | Path) else rules), "rule")
    if unread := [source for source in sources if source.unreadable]:
        raise InputError(f"{unread[0].id} cannot be read: {unread[0].unreadable}")
    if not 0 < (size := sum(len(source.text) for source in sources)) <= MOST_CHARACTERS:
        raise InputError(f"the rules hold {size:,} characters; give some text, and {MOST_CHARACTERS:,} at most")
    make_folder(file.parent)
    written: list[dict[str, Any]] = []

    def check(family: WrittenFamily) -> None:
        if any(family.name == each["name"] or family.question == each["question"] for each in written):
            raise ValueError("that name or question has been used; write another")
        certified(family, sources)

    async def write() -> None:
        failures = 0
        async with connect(profile) as backbone:
            for number in range(1, families + 1):
                meter = Meter(backbone, Accountant(FAMILY_TOKENS), generous=True, temperature=0.7)
                messages = conversation("family", {"rules": sources, "taken": [each["question"] for each in written]})
                try:
                    family = await meter.extract(
                        WrittenFamily, messages, purpose="family", max_tokens=_REPLY_TOKENS, check=check
                    )
                except Stopped as stopped:
                    progress(f"{number}/{families}  left out. {stopped.message}")
                    if (failures := failures + 1) == _FAILURES_IN_A_ROW:
                        return
                    continue
                failures = 0
                written.append(certified(family, sources))
                text = yaml.safe_dump(
                    {"format": 1, "families": written}, sort_keys=False, allow_unicode=True, width=120
                )
                write_atomic(file, _HEADING + text)
                progress(f"{number}/{families}  {family.name}: {family.question}")

    run_sync(write())
    if not written:
        raise ModelError(f"{profile.label} wrote no family that the solver could certify; try a stronger model")
    return load_suite(file)
