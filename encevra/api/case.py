"""A decision carried over several turns, kept in a folder."""

import json
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Unpack
from urllib.parse import urlsplit

from encevra.api.case_documents import anchored, checked_options, first_task, with_documents
from encevra.api.case_reading import TurnReader, turn_reader
from encevra.api.case_stored import stored_position
from encevra.api.task import TaskOptions, check_ceiling, keep_apart
from encevra.backbones.backbone import ModelChoice
from encevra.backbones.profile import Profile, profile_for
from encevra.conversation import turns
from encevra.conversation.case import FORMAT, Action, Case
from encevra.conversation.contract import Effect
from encevra.conversation.plain import plain_update, stated_condition
from encevra.conversation.reading import read_options
from encevra.conversation.speech import choice_in, plain
from encevra.conversation.standing import position
from encevra.conversation.view import CaseView, view_of
from encevra.errors import InputError
from encevra.evidence.transcript import Task, Transcript, Usage
from encevra.files import PathLike, user_path, validate
from encevra.report.case import case_page
from encevra.store.cases import CASE_STORE, read_case
from encevra.store.decisions import original_digests, refuse_foreign_files, save_decision
from encevra.store.saving import DECISION, finish_saving
from encevra.sync import run_sync

OPTIONS_OR_RULES = "a case has either rules or options of its own; with rules, put the choice in the question"


@dataclass(frozen=True)
class CaseFile:
    """Each method is one turn, stored whole or not at all, and returns where the case then stands."""

    folder: Path
    model: ModelChoice = None
    api_base: str | None = None
    tokens: int | None = None
    """The budget of one turn; by default it fits the model and the documents."""
    seen: int | None = None
    """How many turns the caller has seen. A turn is refused if the case has moved on since."""

    def show(self) -> CaseView:
        case = self._load()
        return view_of(case, stored_position(case, self.folder))

    async def answer_async(self, text: str, about: str | None = None) -> CaseView:
        """Reply to the pending question, or say something new. `about` corrects or answers a named condition."""
        before = self._load()
        if about is not None:
            name = turns.named(before, about)
            case, reply = turns.forgetting(before, name), turns.reply_to(before, text, name)
        elif (question := stored_position(before, self.folder).question) is None:
            case, reply = before, turns.reply_to(before, text)
        elif question.kind == "confirm" and plain(text) == "yes":
            return self._commit(before, turns.confirmed(before), "confirm", asked=question.text, text=text)
        else:
            case, reply = before, turns.reply_to(before, text, question.variable, question.text)
        action: Action = "answer" if about is None else "correct"
        if reply.about and reply.scope.variables[reply.about].type == "list" and plain(text) != "unknown":
            # Rows are read from records, so the answer becomes one, with its question.
            said = reply.source.model_copy(
                update={"id": f"{reply.source.id}, on rows", "text": f"{reply.asked} {reply.source.text}"}
            )
            async with self._reader(case) as model:
                case = await model.read(
                    before,
                    case.but(task=case.task.model_copy(update={"sources": (*case.task.sources, said)})),
                    keep=True,
                )
            return self._commit(before, case, action, asked=reply.asked, text=reply.source.text, usage=model.usage)
        if update := plain_update(reply):
            case, usage = turns.applied(case, update, reply), Usage()
        else:
            async with self._reader(case) as model:
                update, case = await model.update(case, reply)
                case, usage = await model.look_up(case) if update.unknowns else case, model.usage
        return self._commit(before, case, action, asked=reply.asked, text=reply.source.text, update=update, usage=usage)

    async def add_async(self, **packet: Unpack[TaskOptions]) -> CaseView:
        """Add `rules`, `records`, a `catalog` or an edited `scope`. With none, finish a reading that was cut short."""
        before = self._load()
        if extra := packet.keys() - {"rules", "records", "catalog", "scope"}:
            raise InputError(f"{', '.join(sorted(extra))} can be set only when a case starts")
        keep_apart(self.folder, packet)
        case = _taking(before, with_documents(before.task, **packet))
        if case.options and case.has_rules:
            raise InputError(OPTIONS_OR_RULES)
        if case.task == before.task and position(before).dossier.stop_reason == "completed":
            raise InputError("there is nothing new to add; give a new or changed document, a scope or a condition")
        async with self._reader(case) as model:
            case = await model.read(before, case)
        added = [source.id for source in case.task.sources if source not in before.task.sources]
        added += ["a scope"] * (case.task.scope != before.task.scope)
        return self._commit(before, case, "add", text=", ".join(added), usage=model.usage)

    async def add_condition_async(self, text: str, effect: Effect = "needs", option: str | None = None) -> CaseView:
        """Add a condition in these very words. A model is called only to look for it in the case's records."""
        before = self._load()
        reply = turns.reply_to(before, text)
        update = stated_condition(reply, effect, option)
        case, usage = turns.applied(before, update, reply), Usage()
        if any(source.role == "record" for source in case.task.sources):
            async with self._reader(case) as model:
                case, usage = await model.look_up(case), model.usage
        return self._commit(before, case, "add", text=reply.source.text, update=update, usage=usage)

    def answer(self, text: str, about: str | None = None) -> CaseView:
        return run_sync(self.answer_async(text, about))

    def add(self, **packet: Unpack[TaskOptions]) -> CaseView:
        return run_sync(self.add_async(**packet))

    def add_condition(self, text: str, effect: Effect = "needs", option: str | None = None) -> CaseView:
        return run_sync(self.add_condition_async(text, effect, option))

    def drop(self, condition: str) -> CaseView:
        """Remove one of the person's own conditions."""
        case = self._load()
        name = turns.named(case, condition)
        return self._commit(case, turns.dropped(case, name), "drop", text=name)

    def confirm(self) -> CaseView:
        """Accept the criteria as they stand. A change to them has to be confirmed again."""
        case = self._load()
        return self._commit(case, turns.confirmed(case), "confirm")

    def attest(self, condition: str, value: object = True, *, by: str) -> CaseView:
        """Vouch for a value, whatever the records say."""
        case = self._load()
        name = turns.named(case, condition)
        return self._commit(case, turns.attested(case, name, value, by, "attest"), "attest", text=f"{name}, by {by}")

    def waive(self, condition: str, value: object = None, *, by: str) -> CaseView:
        """Take a condition out of the way of yes, or of its option."""
        case = self._load()
        name = turns.named(case, condition)
        return self._commit(case, turns.attested(case, name, value, by, "waive"), "waive", text=f"{name}, by {by}")

    async def _start(self, text: str, options: tuple[str, ...], packet: TaskOptions) -> CaseView:
        if self._stored() or (self.folder / DECISION).exists():
            raise InputError(f"{self.folder} already holds a case or a decision; give a new folder")
        refuse_foreign_files(self.folder)
        keep_apart(self.folder, packet)
        description = turns.spoken(text, "description")
        if any(packet.get(key) for key in ("rules", "catalog", "scope")):
            if options:
                raise InputError(OPTIONS_OR_RULES)
            case = _taking(None, first_task(description.text, **packet))
            async with self._reader(case) as model:
                case = await model.read(case, case)
            return self._commit(None, case, "new", text=description.text, usage=model.usage)
        case = _taking(None, first_task(choice_in(description), **packet))
        async with self._reader(case) as model:
            if not options:
                options = await read_options(model.asker, description.text)
            case = case.but(options=options)
            reply = turns.reply_to(case, text)
            update, case = await model.update(case, reply)
            case = await model.look_up(case)
        return self._commit(None, case, "new", text=description.text, update=update, usage=model.usage)

    def _reader(self, case: Case) -> AbstractAsyncContextManager[TurnReader]:
        check_ceiling(self.tokens)
        return turn_reader(self.folder / CASE_STORE, self._profile(case), self.tokens, case)

    def _profile(self, case: Case) -> Profile:
        if self.model is not None or case.model is None:
            return profile_for(self.model, self.api_base)
        # A case may come from someone else, so it cannot by itself send a key to another machine.
        local = urlsplit(case.api_base or "//localhost").hostname in ("localhost", "127.0.0.1", "::1")
        if not local and not self.api_base:
            raise InputError(f"this case last used {case.model} at {case.api_base}; give the model and address again")
        return profile_for(validate(Profile, {"model": case.model}, "the case"), self.api_base or case.api_base)

    def _stored(self) -> str | None:
        finish_saving(self.folder)
        return read_case(self.folder / CASE_STORE)

    def _load(self) -> Case:
        if (body := self._stored()) is None:
            raise InputError(f"{self.folder}: there is no case here; start one with `encevra case new`")
        data = json.loads(body)
        if data.get("format") != FORMAT:
            raise InputError(f"{self.folder}: the case has format {data.get('format')!r}; this version reads {FORMAT}")
        return validate(Case, data, self.folder / CASE_STORE)

    def _commit(self, before: Case | None, case: Case, action: Action, **fields: Any) -> CaseView:
        if before and self.seen not in (None, len(before.turns)):
            raise InputError("the case has moved on since it was shown, so nothing was changed; read it again")
        case = turns.recorded(before, case, action, **fields)
        if before is None or case.turns[-1].usage.attempts:
            profile = self._profile(case)
            case = case.but(model=profile.model, api_base=profile.api_base)
        now, body = position(case), case.model_dump_json()
        view = view_of(case, now)
        transcript = Transcript(
            initial=None, answer=None, verdict=now.verdict, dossier=now.dossier, steps=(), usage=view.usage
        )
        page = case_page(view, now.dossier)
        save_decision(transcript, self.folder, page, case.originals, case=(body, len(case.turns)))
        return view


def _taking(before: Case | None, task: Task) -> Case:
    """A file's digest is taken when it is read, so that no later turn can vouch for an edit to it."""
    task = anchored(task)
    known = set(before.task.sources if before else ())
    case = before or Case(task=task)
    fresh = original_digests(source for source in task.sources if source not in known)
    return case.but(task=task, originals=case.originals | fresh)


def open_case(
    folder: PathLike, *, model: ModelChoice = None, api_base: str | None = None, tokens: int | None = None
) -> CaseFile:
    """With no `model`, a turn that needs one takes the one that the case last used."""
    file = CaseFile(user_path(folder), model, api_base, tokens)
    file._load()
    return file


async def new_case_async(
    folder: PathLike,
    text: str,
    *,
    options: Sequence[str] = (),
    model: ModelChoice = None,
    api_base: str | None = None,
    tokens: int | None = None,
    **packet: Unpack[TaskOptions],
) -> CaseFile:
    """With rules or a scope, `text` is the question. Without, it is a person's own description of their choice."""
    file = CaseFile(user_path(folder), model, api_base, tokens)
    await file._start(text, checked_options(options), packet)
    return file


def new_case(folder: PathLike, text: str, **options: Any) -> CaseFile:
    """`new_case_async`, for ordinary code."""
    return run_sync(new_case_async(folder, text, **options))
