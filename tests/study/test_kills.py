"""Real processes, really killed. They are forked, so that they need not import the libraries again."""

import multiprocessing
import os
import random
import signal
import sys
import time
from collections import Counter

import pytest
from study_runs import opinionated, run_study, stop_reasons, verdicts_of

from encevra.errors import InputError
from encevra.study.gate import check_gate
from encevra.study.run import find_run, open_run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
OPTIONS = {"repeats": 3, "profile": {"concurrency": 3}}


def start(folder, log):
    def logged(request):
        with log.open("a") as stream:
            stream.write(".")
        return opinionated(request)

    def work():
        try:
            run_study(folder, logged, **OPTIONS)
        except InputError as error:
            os._exit(2 if "another process" in str(error) else 1)

    log.touch()
    process = multiprocessing.get_context("fork").Process(target=work)
    process.start()
    return process


def test_a_run_killed_again_and_again_ends_with_every_episode_once(tmp_path):
    _, whole = run_study(tmp_path / "whole", **OPTIONS)
    folder, log, dice, kills = tmp_path / "killed", tmp_path / "sent", random.Random(7), 0
    while True:
        process = start(folder, log)
        # With no further request awaited, the kill lands while the run is being created or resumed.
        awaited = log.stat().st_size + dice.choice([0, 1, 4, 9])
        while process.is_alive() and log.stat().st_size < awaited:
            time.sleep(0.001)
        time.sleep(dice.uniform(0, 0.02))
        process.kill()
        process.join()
        assert process.exitcode in (0, -signal.SIGKILL)
        kills += 1
        if run := find_run(folder):
            with run:
                if run.episodes.count(final=True) > 16:
                    break
    comparison, last = run_study(folder, **OPTIONS)

    assert kills > 2 and verdicts_of(folder) == verdicts_of(tmp_path / "whole")
    assert all(check.passed for check in comparison.gate)
    bill = comparison.bill
    assert bill.attempts - bill.unknown == len(whole) <= log.stat().st_size + len(last) <= bill.attempts
    assert bill.unknown <= kills * OPTIONS["profile"]["concurrency"]


def test_two_processes_on_one_folder_do_no_damage(tmp_path):
    _, whole = run_study(tmp_path / "whole", **OPTIONS)
    processes = [start(tmp_path / "both", tmp_path / "sent") for _ in range(2)]
    for process in processes:
        process.join()
    assert Counter(process.exitcode for process in processes) in ({0: 1, 2: 1}, {0: 2})
    assert (tmp_path / "sent").stat().st_size == len(whole)
    assert stop_reasons(tmp_path / "both") == {"completed": 24}
    with open_run(tmp_path / "both") as run:
        assert all(check.passed for check in check_gate(run))
