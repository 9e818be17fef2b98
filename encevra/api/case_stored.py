"""Where a case stood when its last turn was saved, which today's rules may see otherwise."""

from pathlib import Path

from encevra.conversation.case import Case
from encevra.conversation.standing import Asking, Position, position
from encevra.errors import InputError
from encevra.evidence.transcript import Transcript
from encevra.files import validate
from encevra.store.decisions import altered_parts, find_saved, same_answer


def stored_position(case: Case, folder: Path) -> Position:
    """An answer belongs to the question that was put, so an upgrade takes effect only with the next turn."""
    today, saved = position(case), find_saved(folder)
    if saved is None or saved.verdict.get("verdict") != case.turns[-1].verdict or any(altered_parts(saved)):
        return today
    try:
        transcript = validate(Transcript, saved.transcript, folder)
    except InputError:
        return today
    then, question = transcript.verdict, today.question
    if then.binding == today.verdict.binding and then.question == today.verdict.question:
        return today
    # The other questions are the case's own: a proviso, its criteria, or their confirmation.
    own = question and not (today.verdict.question and question.variable == today.verdict.question.variable)
    if then.question and not (question and own and question.kind == "fact"):
        question = Asking(kind="fact", variable=then.question.variable, text=then.question.text)
    elif not own or then.verdict != "HOLD":
        question = None
    if not same_answer(saved.verdict, today.verdict.model_dump(mode="json")):
        note = f"This is the verdict as saved. Today's rules give {today.verdict.verdict}, from the next turn on."
        then = then.model_copy(update={"notes": (*then.notes, note)})
    return Position(transcript.dossier, then, question)
