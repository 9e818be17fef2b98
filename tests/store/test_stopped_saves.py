"""Real processes, stopped at each step of a save in turn."""

import errno
import os
import shutil
import sys
from itertools import count

import pytest
from kill_story import COMMANDS, resumes, start, verdicts_left

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs fork")


def at_step(step, home, stop):
    steps = count()

    def watch(event, arguments):
        changes = event in ("os.rename", "os.remove", "os.mkdir", "os.rmdir") or (
            event == "open" and arguments[1] == "x"
        )
        # A batch's second packet takes the same steps as its first.
        path = str(arguments[0]) if changes else ""
        if path.startswith(str(home / "out")) and "packets/b" not in path and next(steps) == step:
            (home / "stopped").touch()
            stop()

    return lambda: sys.addaudithook(watch)


def kill():
    os.kill(os.getpid(), 9)


def fill_disk():
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize(("command", "stop"), [*((name, kill) for name in COMMANDS), ("case", fill_disk)])
def test_a_save_stopped_at_any_step_leaves_the_old_state_or_the_new(tmp_path, command, stop):
    home, seen = tmp_path / "home", set()
    home.mkdir()
    COMMANDS[command](home, again=False)
    shutil.copytree(home, tmp_path / "before")
    for step in count():
        process = start(command, home, at_step(step, home, stop))
        process.join()
        if not (home / "stopped").exists():
            break
        assert process.exitcode in ((-9,) if stop is kill else (0, 2))
        seen.add(verdicts_left(command, home)[0])
        assert resumes(command, home)
        shutil.rmtree(home)
        shutil.copytree(tmp_path / "before", home)
    assert step > 10 and seen == {"PASS", "FAIL"}


@pytest.mark.parametrize("command", COMMANDS)
def test_a_disk_that_takes_no_more_is_a_clear_error_and_loses_nothing(tmp_path, command):
    import resource

    COMMANDS[command](tmp_path, again=False)
    process = start(command, tmp_path, lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000)))
    process.join()
    assert process.exitcode == 2 and set(verdicts_left(command, tmp_path)) == {"PASS"}
    assert resumes(command, tmp_path)
