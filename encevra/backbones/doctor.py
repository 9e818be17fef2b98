"""A few calls that show what a model and its server support, and the profile that follows from them."""

from collections.abc import Awaitable, Callable
from copy import copy
from typing import Any, Literal

from pydantic import BaseModel

from encevra.backbones.base import Backbone
from encevra.backbones.exchange import UNEXPECTED_THINKING
from encevra.backbones.meter import Meter
from encevra.backbones.profile import Profile
from encevra.backbones.replies import shows_thinking
from encevra.budgets.accountant import Accountant
from encevra.budgets.stopped import Stopped
from encevra.errors import ModelError
from encevra.frozen import Frozen
from encevra.store.calls import Attempt, Bill, Journal

TOKENS = 200_000
LONG_PROMPT = 6_000
"""Above the 2,048 or 4,096 tokens at which servers commonly cut."""
SENTENCE, SENTENCE_TOKENS = "The parcel was left at the side door today. ", 10


class Capability(Frozen):
    name: str
    works: bool
    detail: str


class Checkup(Frozen):
    model: str
    checks: tuple[Capability, ...]
    profile: dict[str, Any]
    """The settings to use: those that differ from the defaults for the model's name."""
    bill: Bill


class Item(BaseModel):
    fruit: Literal["pear", "plum"]
    count: int


class Basket(BaseModel):
    items: list[Item]
    note: str | None = None


async def examine(backbone: Backbone) -> Checkup:
    """Raises ModelError if the model gives no reply at all."""
    doctor = _Doctor(backbone)
    checks = [await doctor.reply(), doctor.usage()]
    checks += [await check() for check in (doctor.schemas, doctor.tools, doctor.logprobs, doctor.long_prompt)]
    given = backbone.profile
    usual = Profile(model=given.model, api_base=given.api_base).model_dump(mode="json")
    advised = given.model_dump(mode="json") | doctor.advice
    changed = {
        name: value
        for name, value in advised.items()
        if value != usual[name] or (name in ("model", "api_base") and value)
    }
    return Checkup(model=given.label, checks=tuple(checks), profile=changed, bill=doctor.journal.bill())


class _Doctor:
    def __init__(self, backbone: Backbone) -> None:
        self.backbone = backbone
        self.journal = Journal()
        self.advice: dict[str, Any] = {}
        self.last: Attempt | None = None

    async def _try(self, call: Callable[[Meter], Awaitable[object]], **settings: Any) -> Stopped | ModelError | None:
        """One call under changed settings. A failure here must not stop the other checks."""
        backbone = copy(self.backbone)
        backbone.profile = backbone.profile.model_copy(update=self.advice | settings | {"retries": 2})
        backbone.thinking_tokens = self.advice.get("thinking_tokens", backbone.thinking_tokens)
        number = self.journal.bill().attempts
        try:
            await call(Meter(backbone, Accountant(TOKENS), self.journal, str(number), repeat=number))
        except (Stopped, ModelError) as failure:
            return failure
        finally:
            self.last = next((each.attempt for each in reversed(self.journal.calls(str(number)))), None)
        return None

    async def reply(self) -> Capability:
        prompt = "Reply with the one word: ready"
        failure = await self._try(lambda meter: meter.write(prompt, purpose="doctor", max_tokens=32, retries=0))
        if self.last is None or self.last.reply is None:
            raise ModelError(str(failure))
        reply = self.last.reply
        detail = f"answered in {self.last.seconds:.1f} s"
        if not self.backbone.thinking_tokens and shows_thinking(reply):
            self.advice["thinking_tokens"] = UNEXPECTED_THINKING
            return Capability(name="replies", works=True, detail=f"{detail}; it thinks first, and needs room for that")
        return Capability(name="replies", works=failure is None, detail=str(failure or detail))

    def usage(self) -> Capability:
        if self.last and self.last.known:
            detail = f"reported {self.last.input_tokens} tokens in and {self.last.output_tokens} out"
            return Capability(name="usage", works=True, detail=detail)
        detail = "not reported: each call is charged its whole reservation, and a study cannot claim matched compute"
        return Capability(name="usage", works=False, detail=detail)

    async def schemas(self) -> Capability:
        prompt = 'A basket holds 3 pears. Describe it as JSON: {"items": [{"fruit": ..., "count": ...}]}'
        failure = None
        for way in dict.fromkeys((self.backbone.profile.schemas, "tool", "prompt")):
            failure = await self._try(
                lambda meter: meter.extract(Basket, prompt, purpose="doctor", max_tokens=120, retries=0), schemas=way
            )
            if failure is None:
                self.advice["schemas"] = way
                return Capability(name="schemas", works=True, detail=f"a valid object at once, with schemas: {way}")
        return Capability(name="schemas", works=False, detail=str(failure))

    async def tools(self) -> Capability:
        async def call_tool(meter: Meter) -> None:
            model = meter.model("doctor", max_tokens=120)
            from pydantic_ai.messages import ModelRequest
            from pydantic_ai.models import ModelRequestParameters
            from pydantic_ai.tools import ToolDefinition

            tool = ToolDefinition(name="add", description="Add fruit.", parameters_json_schema=Item.model_json_schema())
            prompt = ModelRequest.user_text_prompt("Add 3 pears by calling the tool.")
            if not (await model.request([prompt], None, ModelRequestParameters(function_tools=[tool]))).tool_calls:
                raise Stopped("invalid_output", "it answered in text")

        failure = await self._try(call_tool, tools=True)
        self.advice["tools"] = failure is None
        detail = f"{failure}; tools are offered as JSON actions instead" if failure else "called the tool"
        return Capability(name="tools", works=failure is None, detail=detail)

    async def logprobs(self) -> Capability:
        prompt = "Is a pear a fruit? Answer yes or no."
        failure = await self._try(lambda meter: meter.choose(prompt, ("yes", "no"), purpose="doctor"), logprobs=True)
        works = self.advice["logprobs"] = bool(self.last and self.last.reply and self.last.reply.logprobs)
        detail = "returned" if works else f"{failure or 'not returned'}; a choice counts as certain"
        return Capability(name="log-probabilities", works=works, detail=detail)

    async def long_prompt(self) -> Capability:
        profile, size = self.backbone.profile, LONG_PROMPT
        if profile.context:
            # On a CPU a long prompt takes minutes to read, while one that is too long is refused at once.
            size = int(profile.context * 1.1) if profile.llama_cpp else min(size, profile.context * 3 // 4)
        prompt = SENTENCE * (size // SENTENCE_TOKENS) + "\nWas it a parcel? Answer yes or no."
        failure = await self._try(lambda meter: meter.choose(prompt, ("yes", "no"), purpose="doctor"), context=None)
        reason = failure.reason if isinstance(failure, Stopped) else None
        if reason == "token_budget":
            works, detail = True, f"refuses {size:,} tokens with an error, and cuts nothing in silence"
        elif self.last is None or (failure and reason != "prompt_truncated"):
            works, detail = False, str(failure)
        elif not self.last.known:
            works, detail = False, "a cut prompt cannot be noticed without usage"
        elif self.last.input_tokens < 0.9 * size:
            self.advice["context"] = max(256, self.last.input_tokens)
            works, detail = False, f"cut {size:,} tokens to {self.last.input_tokens:,} in silence; enlarge its context"
        else:
            works, detail = True, f"read all of {self.last.input_tokens:,} tokens"
        return Capability(name="long prompts", works=works, detail=detail)
