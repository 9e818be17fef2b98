"""One request for a place, as the pages see it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar
from urllib.parse import quote

from encevra.report.pages import link, render_page

T = TypeVar("T")


class NotHere(Exception):
    """The address names nothing that can be shown."""


@dataclass(frozen=True)
class Site:
    root: Path
    token: str
    model: str | None = None
    api_base: str | None = None
    tickets: list[str] = field(default_factory=list)
    """Each leads to the address once. A browser's command line, which other users can read, gets one of these."""
    kept: dict[Path, Any] = field(default_factory=dict)
    """What is slow to work out, by place."""

    def address(self, path: Path) -> str:
        parts = (quote(part, safe="", errors="surrogateescape") for part in path.relative_to(self.root).parts)
        return f"/{self.token}/{'/'.join(parts)}"


@dataclass(frozen=True)
class Paged(Generic[T]):
    items: Sequence[T]
    first: int
    total: int
    previous: str
    following: str


@dataclass(frozen=True)
class Visit:
    site: Site
    path: Path
    query: Mapping[str, str]
    form: Mapping[str, str] = field(default_factory=dict)
    """What was posted. After a refusal the page is shown again with it, so that nothing typed is lost."""
    refusal: str = ""

    @property
    def trail(self) -> list[tuple[str, str]]:
        """The name and address of each folder from the root down to this place."""
        paths = [each for each in (*reversed(self.path.parents), self.path) if each.is_relative_to(self.site.root)]
        return [(each.name or str(each), self.site.address(each)) for each in paths]

    def address_of(self, name: str) -> str:
        """Of a file in this folder; nothing if it has none."""
        return self.site.address(self.path / name) if (self.path / name).is_file() else ""

    def render(self, template: str, **values: Any) -> str:
        return render_page(template, visit=self, **values)

    def paged(self, items: Sequence[T], size: int) -> Paged[T]:
        asked, last = self.query.get("page", ""), max(1, -(-len(items) // size))
        page = min(max(1, int(asked)), last) if asked.isdecimal() and len(asked) < 10 else 1
        before, after = (
            link(self, **{**self.query, "page": each}) if 1 <= each <= last else "" for each in (page - 1, page + 1)
        )
        first = (page - 1) * size
        return Paged(items[first : first + size], first + 1, len(items), before, after)
