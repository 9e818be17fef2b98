"""Z3, driven as text through its C interface, which is many times quicker than its Python objects."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

SECONDS = 10.0
"""No query runs longer, and none starts once a check has run this long."""
_USES = 2_000  # A context keeps some memory from every problem, so it is replaced now and then.
_idle: list["Engine"] = []
_creating = threading.Lock()


class Undecided(Exception):
    """The solver has no answer. That is never sufficiency."""

    def __init__(self, reason: str, timed_out: bool = False) -> None:
        super().__init__(reason)
        self.timed_out = timed_out


class Engine:
    """One Z3 context, used by one thread at a time."""

    def __init__(self) -> None:
        with _creating:
            import z3

            z3.set_param("ctrl_c", False)  # Otherwise Z3 swaps the process's SIGINT handler during each query.
            self._context = z3.Context()
            self._run, self._failure = z3.Z3_eval_smtlib2_string, z3.Z3Exception
            self._run(self._context.ref(), f"(set-option :timeout {max(1, round(SECONDS * 1000))})")
        self.uses = self.depth = 0
        self.deadline = 0.0
        self._pending: list[str] = []

    def send(self, commands: str) -> None:
        self._pending.append(commands)

    def ask(self, command: str) -> str:
        commands, self._pending = "".join([*self._pending, command]), []
        try:
            return str(self._run(self._context.ref(), commands))
        except self._failure as error:  # It ran out of memory, or was cancelled outside a query.
            raise Undecided(f"the solver gave up: {error}", timed_out=True) from error

    def push(self) -> None:
        self.depth += 1
        self.send("(push)")

    def pop(self, to: int) -> None:
        self.send(f"(pop {self.depth - to})")
        self.depth = to

    def satisfiable(self) -> bool:
        answer = self.ask("(check-sat)").strip() if time.monotonic() < self.deadline else "late"
        if answer not in ("sat", "unsat"):
            raise Undecided(f"the solver found no answer within its limit of {SECONDS:g} seconds", timed_out=True)
        return answer == "sat"


@contextmanager
def engine() -> Iterator[Engine]:
    """An empty engine. One that failed or was interrupted is not used again."""
    try:
        taken = _idle.pop()
    except IndexError:
        taken = Engine()
    taken.deadline = time.monotonic() + SECONDS
    taken.push()
    yield taken
    taken.pop(to=0)
    taken.uses += 1
    if taken.uses < _USES:
        _idle.append(taken)
