"""Puts named prompts to a metered model."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from pydantic import BaseModel

from encevra.backbones.meter import Meter
from encevra.prompts import Messages, conversation

Output = TypeVar("Output", bound=BaseModel)


@dataclass
class Asker:
    meter: Meter
    overrides: Mapping[str, str] = field(default_factory=dict)
    reading: int = 0
    """Above zero for a further reading, which must not simply repeat the first."""
    # Small questions are remembered, so that filling a ledger again pays only for the new records.
    _chosen: dict[str, dict[str, float]] = field(default_factory=dict)
    _written: dict[str, str] = field(default_factory=dict)

    def messages(self, prompt: str, /, **values: object) -> Messages:
        messages = conversation(prompt, values, self.overrides)
        examples = messages[1:-1]
        if self.reading and examples and all(message["role"] == "assistant" for message in examples[1::2]):
            turn = 2 * self.reading % len(examples)
            messages[1:-1] = examples[turn:] + examples[:turn]
        return messages

    def text(self, prompt: str, /, **values: object) -> str:
        return "\n\n".join(message["content"] for message in conversation(prompt, values, self.overrides))

    async def extract(
        self,
        output: type[Output],
        purpose: str,
        messages: Messages,
        max_tokens: int,
        check: Callable[[Output], object] | None = None,
        described: bool = False,
    ) -> Output:
        """`described`: the prompt itself gives the reply's form, so no schema need be paid for."""
        temperature = 0.7 if self.reading else 0
        return await self.meter.extract(
            output,
            messages,
            purpose=purpose,
            max_tokens=max_tokens,
            check=check,
            temperature=temperature,
            described=described,
        )

    async def choose(self, options: Sequence[str], purpose: str, prompt: str, /, **values: object) -> dict[str, float]:
        messages = self.messages(prompt, **values)
        key = f"{prompt}{options}{messages}"
        if key not in self._chosen:
            self._chosen[key] = await self.meter.choose(messages, list(options), purpose=purpose)
        return self._chosen[key]

    async def likelihood(self, purpose: str, prompt: str, /, **values: object) -> float:
        """How likely the model finds "yes"."""
        return (await self.choose(("yes", "no"), purpose, prompt, **values))["yes"]

    async def write(self, purpose: str, prompt: str, max_tokens: int, grammar: str, /, **values: object) -> str:
        messages = self.messages(prompt, **values)
        key = f"{prompt}{messages}"
        if key not in self._written:
            self._written[key] = await self.meter.write(
                messages, purpose=purpose, max_tokens=max_tokens, grammar=grammar
            )
        return self._written[key].strip()
