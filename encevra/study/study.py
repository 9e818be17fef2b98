"""A study: which arms run on which cases, and how the result will be judged."""

from collections import Counter
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from encevra.backbones.profile import Profile
from encevra.budgets import limits
from encevra.evidence.ledgers import LedgerName
from encevra.frozen import Frozen

MOST_CONCURRENCY = 4096
SAMPLING_TEMPERATURE = 0.7


def _several(value: Any) -> Any:
    """People write one value alone, or several with commas, as well as a list."""
    if isinstance(value, str):
        return [word.strip() for word in value.split(",") if word.strip()]
    return value if isinstance(value, list | tuple) else [value]


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _lower(value: Any) -> Any:
    return value.lower() if isinstance(value, str) else value


Names = Annotated[tuple[str, ...], BeforeValidator(_several)]


class Margins(Frozen):
    """In percentage points."""

    completion: float = Field(5, ge=0, le=100)
    """The gain in supported completion that counts."""
    unsupported: float = Field(5, ge=0, le=100)
    """The fall in unsupported commitment that counts."""
    damage: float = Field(2, ge=0, le=100)
    """The most added damage to initially correct answers that is tolerated."""


class Contrast(Frozen):
    """Two conditions, ledgers or models, compared with everything else held equal."""

    treatment: str
    baseline: str
    primary: bool = False


class Study(Frozen):
    name: str = Field("compare", min_length=1)
    suite: str = "default"
    conditions: Names = Field(("B0", "B1", "B2", "B3"), min_length=1)
    compositions: dict[str, Names] = Field(default_factory=dict)
    """The user's own conditions, each a list of built-in conditions and probes."""
    ledgers: Annotated[tuple[Annotated[LedgerName, BeforeValidator(_lower)], ...], BeforeValidator(_several)] = Field(
        ("record-set",), min_length=1
    )
    models: Annotated[tuple[Profile, ...], BeforeValidator(_listed)] = Field(
        default_factory=lambda: (Profile(),), min_length=1
    )
    tokens: Annotated[tuple[PositiveInt, ...], BeforeValidator(_listed)] = Field((limits.TOKENS,), min_length=1)
    """The token ceilings of an episode. The first is the primary budget."""
    source_ops: NonNegativeInt = limits.SOURCE_OPS
    repeats: PositiveInt = 1
    seed: NonNegativeInt = 0
    limit: PositiveInt | None = None
    """Only the first cases of the suite are assigned."""
    cases: Names = ()
    """Only these, by id or by family."""
    temperature: float | None = Field(None, ge=0, le=2)
    reasoning: Annotated[Literal["free", "brief"], BeforeValidator(_lower)] = "free"
    """How long the built-in agent of every arm may reason before it answers."""
    respondent: Profile | None = None
    """The model that works out what questions ask for. By default it is the study's first."""
    scopes: Annotated[Literal["model", "suite"], BeforeValidator(_lower)] = "model"
    closed: bool = False
    probes: Annotated[tuple[str, ...], BeforeValidator(_listed)] = ()
    """Python files that define probes."""
    agents: Annotated[tuple[str, ...], BeforeValidator(_listed)] = ()
    """Python files that define agents."""
    prompts: dict[str, str] = Field(default_factory=dict)
    """A prompt's name, and the file that replaces it."""
    prompt_variants: dict[str, dict[str, str]] = Field(default_factory=dict)
    """Named sets of replacements, each of which may be a part of a condition."""
    margins: Margins = Margins()
    contrasts: tuple[Contrast, ...] = ()
    """When empty, the report chooses from the conditions and ledgers present."""
    max_tokens: PositiveInt | None = None
    max_cost: PositiveFloat | None = None
    """In US dollars. Both caps are on the real bill of the whole run."""
    concurrency: PositiveInt | None = Field(None, le=MOST_CONCURRENCY)
    """Model calls at once, in place of each profile's own limit."""

    @property
    def sampling(self) -> float:
        """At temperature 0, repeats would be copies."""
        if self.temperature is None:
            return SAMPLING_TEMPERATURE if self.repeats > 1 else 0
        return self.temperature

    def factor_of(self, name: str) -> str:
        """The field of an arm that a contrast's side names."""
        return "condition" if name in self.conditions else "ledger" if name in self.ledgers else "model"

    def opening(self, condition: str) -> tuple[str, ...]:
        """The parts that change what the initial answer is asked from."""
        return tuple(name for name in self.parts(condition) if name == "FULL" or name in self.prompt_variants)

    def parts(self, condition: str) -> list[str]:
        """The built-in conditions and the probes of a condition. `B2+doubt` is B2's probes and then `doubt`."""
        names = (condition,) if condition in self.compositions else condition.split("+")
        return [part for name in names for part in self.compositions.get(name, (name,))]

    def delivers_all(self, condition: str) -> bool:
        return "FULL" in self.parts(condition)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        labels = tuple(profile.label for profile in self.models)
        factors = {"conditions": self.conditions, "ledgers": self.ledgers, "models": labels, "tokens": self.tokens}
        for field, values in factors.items():
            if twice := [value for value, count in Counter(values).items() if count > 1]:
                raise ValueError(f"{field} lists {twice[0]} twice")
        for contrast in self.contrasts:
            sides = {contrast.treatment, contrast.baseline}
            if len(sides) < 2 or not any(sides <= set(each) for each in (self.conditions, self.ledgers, labels)):
                raise ValueError(
                    f"the contrast of {contrast.treatment} with {contrast.baseline} "
                    "must name two of the study's conditions, two of its ledgers or two of its models"
                )
        return self
