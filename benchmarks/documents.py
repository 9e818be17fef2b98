"""How reading, quoting and search grow with their input: python benchmarks/documents.py

Each job runs at its usual size and at ten times that, each in a new process. Time is CPU time, the least of three
runs. Memory is the rise of the process's peak, so it takes in what C libraries hold.
"""

import random
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from email.message import EmailMessage
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from document_samples import pdf, pdf_line, pdf_text, saved, word, word_run, workbook

from encevra.documents.figures import find_values
from encevra.documents.grids import grids_in, row_line
from encevra.documents.loading import load_sources
from encevra.documents.search import Index
from encevra.documents.sentences import sentences
from encevra.documents.sources import Source
from encevra.evidence.citations import cite
from encevra.logic.scope import Quote

LINES = 1_500
"""The usual size: an agreement of 30 pages, or a catalog of 1,000 documents."""
WORDS = "buyer seller lender notice consent invoice delivery waiver default premises licence audit".split()  # noqa: SIM905


def clauses(count: int) -> list[str]:
    draw = random.Random(0)
    return [f"The {' '.join(draw.sample(WORDS, 4))} is at most USD {n:,} by 3 March 2026." for n in range(count)]


def as_pdf(lines: list[str]) -> bytes:
    drawn = [pdf_text(40, 750 - n % 50 * 14, line) for n, line in enumerate(lines)]
    return pdf(*("".join(drawn[n : n + 50]) + pdf_line(40, 753, 60, 753) for n in range(0, len(drawn), 50)))


def as_statement(lines: list[str]) -> bytes:
    """One unruled table that runs over all its pages."""
    rows = [
        pdf_text(40, 750 - n % 50 * 14, line[:20]) + pdf_text(300 + n % 2 * 99, 750 - n % 50 * 14, f"{n}.00")
        for n, line in enumerate(lines)
    ]
    return pdf(*("".join(rows[n : n + 50]) for n in range(0, len(rows), 50)))


def as_mail(lines: list[str]) -> bytes:
    message = EmailMessage()
    message.set_content("\n".join(lines))
    return message.as_bytes()


FORMATS: dict[str, Callable[[list[str]], bytes]] = {
    "txt": lambda lines: "\n".join(lines).encode(),
    "md": lambda lines: "\n\n".join(f"{line} ~~old~~" for line in lines).encode(),
    "html": lambda lines: "".join(f"<p>{line} <s>old</s></p>" for line in lines).encode(),
    "eml": as_mail,
    "pdf": as_pdf,
    "table.pdf": as_statement,
    "docx": lambda lines: saved(word("".join(f"<w:p>{word_run(line)}</w:p>" for line in lines))),
    "csv": lambda lines: "\n".join(["id,note", *(f'{n},"{line}"' for n, line in enumerate(lines))]).encode(),
    "xlsx": lambda lines: saved(workbook([("id", "note"), *enumerate(lines)])),
}


def prepare(job: str, count: int, folder: Path, run: int) -> Callable[[], Any]:
    """The work to time. `run` makes each text new, so that no cache answers for it."""
    if job in FORMATS:
        return partial(load_sources, [folder / f"{count}.{job}"], "rule")
    lines = [f"Run {run}.", *clauses(count)]
    source = Source(id="a", text="\n".join(lines))
    table = Source(id="a", text="\n".join(row_line([str(n), line]) for n, line in enumerate(lines)))
    if job == "search a catalog":
        catalog = [Source(id=str(n), text=" ".join(lines[n : n + 5])) for n in range(count * 2 // 3)]
        return lambda: Index(catalog).search("waiver of a default")
    jobs: dict[str, Callable[[], Any]] = {
        "search an agreement": lambda: Index([source]).search("waiver of a default"),
        "cite": lambda: cite(Quote(source="a", text=lines[-1].upper()), {"a": source}),
        "grids": lambda: grids_in(table),
        "cite a row": lambda: cite(Quote(source="a", text=lines[-1]), {"a": table}),
        "sentences": lambda: sentences(source),
        "values": lambda: find_values(source.text),
    }
    return jobs[job]


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def seconds(work: Callable[[], Any]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def measure(job: str, count: int, folder: Path) -> tuple[float, float]:
    prepare(job, 10, folder, 0)()  # Imports are paid for here.
    work, before = prepare(job, count, folder, 0), peak_megabytes()
    first = seconds(work)
    memory = peak_megabytes() - before
    return min(first, *(seconds(prepare(job, count, folder, run)) for run in (1, 2))), memory


def small_cases() -> None:
    packet = [Source(id=str(n), text=" ".join(clauses(6)[n:])) for n in range(5)]
    catalog = [Source(id=str(n), text=" ".join([line] * 5)) for n, line in enumerate(clauses(651))]
    quote = Quote(source="0", text=clauses(6)[5].upper())
    for name, work in {
        "index and search 5 documents": lambda: Index(packet).search("waiver of a default"),
        "search 651 documents indexed before": lambda: Index(catalog).search("waiver of a default"),
        "cite in a short source": lambda: cite(quote, {"0": packet[0]}),
    }.items():
        print(f"{name}: {min(seconds(work) for _ in range(50)) * 1000:.2f} ms")


def main() -> None:
    print(f"{'':20} {'ms':>7} {'ms x10':>7} {'ratio':>6} {'MB':>6} {'MB x10':>7}")
    # A forked child's peak starts from its own size; a spawned one inherits its parent's.
    pool = ProcessPoolExecutor(1, get_context("forkserver"), max_tasks_per_child=1)
    with tempfile.TemporaryDirectory() as name, pool:
        for kind, build in FORMATS.items():
            for count in (10, LINES, 10 * LINES):
                Path(name, f"{count}.{kind}").write_bytes(build(clauses(count)))
        for job in (
            *FORMATS,
            "search an agreement",
            "search a catalog",
            "cite",
            "grids",
            "cite a row",
            "sentences",
            "values",
        ):
            (small, low), (large, high) = (
                pool.submit(measure, job, n, Path(name)).result() for n in (LINES, 10 * LINES)
            )
            print(f"{job:20} {small * 1000:7.1f} {large * 1000:7.1f} {large / small:6.1f} {low:6.1f} {high:7.1f}")
    small_cases()


if __name__ == "__main__":
    main()
