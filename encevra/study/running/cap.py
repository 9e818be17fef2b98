"""The cap on a whole run. An episode starts only if its ceiling still fits, so none is cut off midway."""

import asyncio
from collections.abc import Callable

from encevra.backbones.embedded import is_embedded
from encevra.backbones.profile import Profile
from encevra.errors import InputError
from encevra.store.calls import Bill
from encevra.study.study import Study


def dearest_token(profile: Profile) -> float | None:
    """In US dollars; None where the price is not known. No key is needed, and no model is loaded."""
    price = profile.price
    if price is None and not (profile.api_base or is_embedded(profile.model) or profile._backbone):
        from encevra.backbones.routes import price_of  # LiteLLM takes seconds to import, and only its list can help

        price = price_of(profile)
    return max(price.input, price.output) / 1e6 if price else None


def capped_rates(study: Study) -> dict[str, float]:
    """What a token of each model counts against the cap in money."""
    profiles = filter(None, (*study.models, study.respondent))
    rates = {profile.label: dearest_token(profile) if study.max_cost else 0 for profile in profiles}
    if unknown := [label for label, rate in rates.items() if rate is None]:
        raise InputError(f"a cap in money needs the price of {unknown[0]}: give its profile a price, or cap the tokens")
    return {label: rate or 0 for label, rate in rates.items()}


class Cap:
    def __init__(self, study: Study, rates: dict[str, float], bill: Callable[[], Bill]) -> None:
        self._most = (study.max_tokens or float("inf"), study.max_cost or float("inf"))
        self._rates = rates
        self._bill = bill
        self._door = asyncio.Lock()
        self._left = asyncio.Event()
        self._running: list[tuple[int, float]] = []
        self._spent: tuple[int, float]
        self._read_bill()
        self.reached = False

    async def admit(self, model: str, ceiling: int) -> bool:
        """In order of arrival. It waits for running episodes, which seldom spend all that they may."""
        share = self._share(model, ceiling)
        async with self._door:
            while not self.reached and not self._fits(share):
                self._read_bill()
                if self._fits(share):
                    break
                self.reached = not self._running
                if self._running:
                    self._left.clear()
                    await self._left.wait()
            if not self.reached:
                self._running.append(share)
            return not self.reached

    def release(self, model: str, ceiling: int, charged: int) -> None:
        self._running.remove(self._share(model, ceiling))
        # A charge includes shared replies, so this sum only bounds the bill, which is read when the bound is too high.
        tokens, cost = self._share(model, charged)
        self._spent = (self._spent[0] + tokens, self._spent[1] + cost)
        self._left.set()

    def add(self, tokens: int) -> None:
        """Spend that no ceiling covers: the respondent's."""
        self._spent = (self._spent[0] + tokens, self._spent[1] + tokens * max(self._rates.values()))

    def _share(self, model: str, tokens: int) -> tuple[int, float]:
        return tokens, tokens * self._rates[model]

    def _fits(self, share: tuple[int, float]) -> bool:
        tokens, cost = map(sum, zip(self._spent, share, *self._running, strict=True))
        return bool(tokens <= self._most[0] and cost <= self._most[1])

    def _read_bill(self) -> None:
        bill = self._bill()
        unknown_cost = bill.unknown_tokens * max(self._rates.values())
        self._spent = (bill.tokens + bill.unknown_tokens, (bill.cost or 0) + unknown_cost)
