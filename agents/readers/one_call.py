"""Reading with a strong model: draft and read in one call, solve, audit what a release rests on, and repair once."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import TypeVar

from pydantic_core import to_json

from encevra.agents.asker import Asker
from encevra.agents.drafters.one_call import ScopeForm, inputs, listing
from encevra.agents.forms import Form
from encevra.agents.readers.audit import audit, audit_scope, claims_of
from encevra.agents.readers.ledger_form import LedgerForm
from encevra.agents.readers.locating import Locator, further_sources
from encevra.agents.readers.outline import choose_sections
from encevra.agents.reading import Reader
from encevra.backbones.meter import Meter
from encevra.backbones.profile import Profile, context_of, thinking_of
from encevra.documents.grids import grids_in
from encevra.evidence.citations import fold
from encevra.evidence.dossier import Dossier, Draft, StopReason
from encevra.evidence.guards.grounding import ungrounded
from encevra.evidence.guards.model_scope import CONSTANT, is_constant, is_guarded
from encevra.evidence.ledgers import Audit, ConditionLedger, Ledger, RecordLedger, RecordSetLedger
from encevra.evidence.observations import observe
from encevra.evidence.packet import Packet
from encevra.evidence.resolver import resolve
from encevra.evidence.transcript import Task
from encevra.logic.scope import Scope
from encevra.prompts import Messages
from encevra.tools.desk import Desk
from encevra.tools.passages import Passage

REPLY_TOKENS = 8_000
OVERHEAD = 7_000
"""The tokens of a reading and its audit, apart from the documents."""
CHARACTERS_A_TOKEN = 3
LONG_TABLE = 30
SLIPS_SHOWN = 12
_BASELINES: dict[str, type[RecordLedger | ConditionLedger]] = {"record": RecordLedger, "condition": ConditionLedger}

Filled = TypeVar("Filled", bound=Form)


class WholeForm(LedgerForm, ScopeForm):
    pass


class OneCallReader(Reader):
    def __init__(self, asker: Asker, desk: Desk, kind: str) -> None:
        super().__init__(asker, desk, kind)
        task = desk.task
        self._given = task.draft or (Draft(scope=task.scope, author=task.scope_author) if task.scope else None)
        if self._given:
            framed = {"as_of": task.as_of or self._given.scope.as_of, "contract": task.contract}
            self._given = self._given.model_copy(update={"scope": self._given.scope.model_copy(update=framed)})
        self._amendments: list[Passage] = []
        self._read_at: tuple[int, ...] | None = None
        self._said: Messages = []
        """The last reading's request and reply, which a repair goes on from."""

    @classmethod
    def room(cls, meter: Meter, repeated: bool) -> int:
        tokens = meter.accountant.tokens
        affordable = tokens // 8 if repeated else (tokens - OVERHEAD) * 2 // 5
        return CHARACTERS_A_TOKEN * max(min(affordable, _most_shown(meter.profile)), tokens // 20)

    @classmethod
    def budget(cls, task: Task, profile: Profile) -> int:
        shown = sum(len(source.text) for source in task.sources if source.role != "catalog") // CHARACTERS_A_TOKEN
        calls = 6 + 2 * any(source.role == "catalog" for source in task.sources)
        return calls * (min(shown, _most_shown(profile)) + OVERHEAD + thinking_of(profile))

    async def open(self) -> None:
        desk = self.desk
        if shared := desk.task.draft:
            read = [Passage(desk.sources[span.source], span.start, span.end) for span in shared.read]
            desk.rules_searched = bool(desk.show(read, sum(map(len, read))))
        elif self._given or desk.fits("rule"):
            desk.open_rules()
        else:
            affordable = CHARACTERS_A_TOKEN * (self.asker.meter.accountant.tokens - OVERHEAD)
            await choose_sections(self.asker, desk, desk.room_for("rule"), affordable)
        desk.open_records()

    def amend(self, sentences: list[Passage]) -> None:
        """What a supplied scope already quotes is not drafted again, which would double its conditions."""
        variables = self._given.scope.variables.values() if self._given else ()
        quoted = [fold(each.quote.text) for each in variables if each.quote]
        self._amendments += [each for each in sentences if not any(words in fold(each.text) for words in quoted)]

    async def fill(self) -> tuple[Draft, Ledger]:
        # Records that did not fit can be searched only once the variables are known.
        for _ in range(2):
            if self.draft or self._given:
                self.desk.gather(self._scope())
            if self._read_at != self._state():
                self.desk.complete_sections()
                self.draft, self.ledger, self._said = await self._read(self.asker, self._drafting())
                self._read_at = self._state()
        assert self.draft and self.ledger
        return self.draft, self.ledger

    async def close(self) -> None:
        await self.fill()
        if found := await self._audit():
            repair = {"role": "user", "content": self.asker.text("whole/repair", faults=found)}
            self.draft, self.ledger, self._said = await self._read(self.asker, self._drafting(), [*self._said, repair])
            await self._audit()

    async def read_again(self, asker: Asker) -> Dossier:
        """It is not audited: a probe can only compare it, never release it."""
        await self.fill()
        draft, ledger, _ = await self._read(asker, drafting=False)
        return _as_if_audited(self._dossier(draft, ledger))

    async def draft_for_all(self, earlier: Scope | None = None) -> Draft:
        """It is audited here, once, so that no case need show the rules again."""
        revising = (
            [self.asker.text("whole/revise", scope=listing(earlier), variables=earlier.variables)] if earlier else []
        )
        messages = self._messages(self._scope_prompt(general=True), *revising)
        for last in (False, True):
            form, draft = await self._extract(self.asker, ScopeForm, "scope", messages, self._drafted)
            prompt = self.asker.text("whole/audit_scope", scope=listing(draft.scope), last=last)
            faults, limits = await audit_scope(self.asker, self._messages(prompt), draft.scope)
            if last or not faults:
                break
            messages += [_turn(form), {"role": "user", "content": self.asker.text("whole/repair", faults=faults)}]
        return draft.model_copy(update={"audited": True, "faults": faults, "limits": limits})

    def dossier(self, stop_reason: StopReason = "completed") -> Dossier:
        dossier = self._dossier(self.draft or self._given, self.ledger)
        return dossier.model_copy(update={"stop_reason": stop_reason})

    def _dossier(self, draft: Draft | None, ledger: Ledger | None) -> Dossier:
        dossier = super().dossier().model_copy(update={"draft": draft, "ledger": ledger})
        quoted = ledger.model_dump_json() if ledger else ""
        further = [each for each in self._further() if to_json(each.source.id).decode() in quoted]
        if not further:
            return dossier
        exposure = dossier.exposure.model_copy(
            update={"shown": (*dossier.exposure.shown, *(it.span for it in further))}
        )
        sources = (*dossier.sources, *(each.source for each in further))
        return dossier.model_copy(update={"sources": sources, "exposure": exposure})

    def _further(self) -> list[Passage]:
        shown = (passage.source for passage in self.desk.passages)
        return list(map(Passage.whole, further_sources(self.desk.task.question, shown)))

    def _scope(self) -> Scope:
        draft = self.draft or self._given
        assert draft
        return draft.scope

    def _state(self) -> tuple[int, ...]:
        return len(self.desk.passages), len(self._amendments), sum(step.action == "note" for step in self.desk.steps)

    def _drafting(self) -> bool:
        """A supplied scope is changed only by a rule from the catalog, or one that an agent or a probe points to."""
        return not self._given or bool(self._amendments or self.desk.shown("catalog"))

    async def _read(
        self, asker: Asker, drafting: bool, messages: Messages | None = None
    ) -> tuple[Draft, Ledger, Messages]:
        if drafting and self.kind == "record-set":
            prompt = f"{self._scope_prompt(general=False)}\n\n{self._ledger_prompt(None)}"
            messages = messages or self._messages(prompt)
            whole, draft = await self._extract(asker, WholeForm, "scope", messages, self._drafted)
            return draft, self._ledger(whole, draft.scope), [*messages, _turn(whole)]
        given = self.draft or self._given
        if drafting or given is None:
            messages = self._messages(self._scope_prompt(general=False))
            _, given = await self._extract(asker, ScopeForm, "scope", messages, self._drafted)
        variables = asker.text("whole/variables", variables=inputs(given.scope), scope=given.scope)
        if baseline := _BASELINES.get(self.kind):
            messages = self._messages(f"{variables}\n\n{asker.text(f'whole/{self.kind}')}")
            return given, await asker.extract(baseline, "ledger", messages, REPLY_TOKENS), []
        messages = messages or self._messages(f"{variables}\n\n{self._ledger_prompt(given.scope)}")
        form, _ = await self._extract(asker, LedgerForm, "ledger", messages, lambda _: given)
        return given, self._ledger(form, given.scope), [*messages, _turn(form)]

    async def _extract(
        self, asker: Asker, schema: type[Filled], purpose: str, messages: Messages, drafted: Callable[[Filled], Draft]
    ) -> tuple[Filled, Draft]:
        """What code's checks refuse goes back once. A record may have nothing better, and the resolver will hold."""
        attempts = count()

        def check(form: Filled) -> None:
            draft = drafted(form)
            ledger = self._ledger(form, draft.scope) if isinstance(form, LedgerForm) else None
            dossier = self._dossier(draft, ledger)
            slips = list(observe(dossier).slips)
            if draft.audited is False:
                slips += [*ungrounded(Packet(dossier, draft)), *[CONSTANT] * is_constant(draft.scope)]
            if ledger and draft.audited is False and not self.desk.task.closed:
                slips += [f"{name}: `assume` counts only on complete records." for name in _assuming(draft.scope)]
            if slips and next(attempts) == 0:
                raise ValueError(" ".join(slips[:SLIPS_SHOWN]))

        form = await asker.extract(schema, purpose, messages, REPLY_TOKENS, check, described=True)
        return form, drafted(form)

    def _drafted(self, form: ScopeForm) -> Draft:
        draft = form.draft(self.desk.task, self._given.scope if self._given else None)
        given = self._given
        if given and draft.amended and given.author == "model":
            return given.model_copy(
                update={"scope": draft.scope, "audited": False, "figures": given.figures | draft.figures, "read": ()}
            )
        return given if given and not draft.amended else draft

    async def _audit(self) -> list[str]:
        """Only a release is audited, unless later answers may lead to one. Returns what a repair should mend."""
        draft, ledger = self.draft, self.ledger
        if not (draft and isinstance(ledger, RecordSetLedger) and ledger.audit) or ledger.audit.done:
            return []
        verdict = resolve(_as_if_audited(self.dossier()))
        if verdict.verdict == "HOLD" and not self.desk.task.continues:
            return []
        drafted, claims = (
            draft.audited is False and is_guarded(draft),
            claims_of(draft.scope, ledger, verdict.standings),
        )
        released = verdict if drafted and verdict.value is not None else None
        filled = {name for about, _ in claims for name in about}
        shown = listing(draft.scope) if drafted else inputs(draft.scope, filled)
        values = {"variables": shown, "drafted": drafted}
        prompt = self.asker.text("whole/audit", answers=released is not None, **values)
        claimed = self.asker.text("whole/claims", claims=[text for _, text in claims], assumed=verdict.assumed)
        found, faults = await audit(self.asker, self._messages(prompt, claimed), claims, released)
        # A fault in the scope goes with the draft, which a person can confirm.
        if drafted:
            self.draft = draft.model_copy(update={"audited": True, "faults": faults})
        self.ledger = ledger.model_copy(
            update={"audit": found.model_copy(update={"faults": found.faults + faults * (not drafted)})}
        )
        if verdict.verdict != "HOLD" and resolve(self.dossier()).verdict != "HOLD":
            return []
        return [*faults, *found.faults, *(f"{name}: {why}" for name, why in found.doubts)]

    def _scope_prompt(self, general: bool) -> str:
        task, base = self.desk.task, self._given and listing(self._given.scope)
        flags = {"assumes": general or task.closed, "lists": self.kind == "record-set"}
        return self.asker.text("whole/scope", base=base, general=general, as_of=task.as_of, **flags)

    def _ledger_prompt(self, scope: Scope | None) -> str:
        """Only the parts that the scope has a use for; all of them, where it is yet to be written."""
        variables = list(scope.variables.values()) if scope else []
        shown = {passage.source.id: passage.source for passage in self.desk.passages if passage.source.role != "rule"}
        return self.asker.text(
            "whole/record-set",
            drafting=scope is None,
            events=not scope or any(each.kind == "requirement" for each in variables),
            lists=not scope or any(each.type == "list" for each in variables),
            bools=not scope or sum(each.type == "bool" and not each.equals for each in variables) > 1,
            days=not scope
            or any(it.type.startswith("date") for each in variables for it in (each, *each.parts.values())),
            unsure=not (scope and self.desk.task.closed),
            dated=not scope or any(each.changes for each in variables),
            totals=any(each.total for each in (self._scope().variables.values() if self._given else ())),
            ranked=len({(each.rank, each.effective, each.direct) for each in shown.values()}) > 1,
            tables=any(len(grid.rows) > LONG_TABLE for source in shown.values() for grid in grids_in(source)),
        )

    def _messages(self, instruction: str, *closing: str) -> Messages:
        """The rules come first, then the instruction, then the case: an audit shares the one, and a batch both."""
        desk, text = self.desk, self.asker.text
        # A scope that was drafted for a batch says all that its readers need.
        rules = desk.shown("rule") if self._drafting() or not desk.task.draft else []
        others = [passage for passage in desk.passages if passage.source.role != "rule"]
        notes = [step.text for step in desk.steps if step.action == "note"]
        notes += [f"This may bear on the scope: {each.text}" for each in self._amendments]
        case = [text("sources", passages=_in_order(others)), text("question", task=desk.task, notes=notes), *closing]
        shared = filter(None, [text("sources", passages=_in_order(rules)), instruction])
        return [
            {"role": "system", "content": text("system")},
            *({"role": "user", "content": each, "cache": True} for each in shared),
            {"role": "user", "content": "\n\n".join(filter(None, case))},
        ]

    def _ledger(self, form: LedgerForm, scope: Scope) -> RecordSetLedger:
        passages = [*self.desk.passages, *self._further()]
        locator = Locator([each.source for each in passages], [each.span for each in passages], bool(scope.precedence))
        return form.ledger(scope, locator)


def _assuming(scope: Scope) -> list[str]:
    variables = scope.variables.items()
    return [name for name, each in variables if any(it.assume is not None for it in (each, *each.parts.values()))]


def _most_shown(profile: Profile) -> int:
    context = context_of(profile)
    return max(context * 4 // 5 - OVERHEAD - REPLY_TOKENS, context // 3)


def _in_order(passages: Sequence[Passage]) -> list[Passage]:
    sources = list(dict.fromkeys(passage.source.id for passage in passages))
    return sorted(passages, key=lambda passage: (sources.index(passage.source.id), passage.start))


def _turn(form: Form) -> dict[str, str]:
    return {"role": "assistant", "content": form.model_dump_json(exclude_defaults=True)}


def _as_if_audited(dossier: Dossier) -> Dossier:
    draft, ledger = dossier.draft, dossier.ledger
    if draft and draft.audited is False:
        draft = draft.model_copy(update={"audited": True})
    if isinstance(ledger, RecordSetLedger):
        ledger = ledger.model_copy(update={"audit": Audit(done=True)})
    return dossier.model_copy(update={"draft": draft, "ledger": ledger})
