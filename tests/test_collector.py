import gc

import pytest

from encevra.collector import YOUNG_OBJECTS, long_lived, rare_collections
from encevra.documents.loading import read_source


@pytest.fixture(autouse=True)
def usual_thresholds():
    before = gc.get_threshold()
    gc.set_threshold(700, 10, 10)
    yield
    gc.set_threshold(*before)


def test_uses_that_overlap_leave_the_callers_setting():
    first, second = rare_collections(), rare_collections()
    first.__enter__()
    second.__enter__()
    assert gc.get_threshold()[0] == YOUNG_OBJECTS
    first.__exit__(None, None, None)
    second.__exit__(None, None, None)
    assert gc.get_threshold() == (700, 10, 10)


def test_a_collector_that_was_turned_off_stays_off():
    gc.set_threshold(0)
    with rare_collections():
        assert gc.get_threshold()[0] == 0


@pytest.mark.parametrize("name", ["long.md", "long.csv"])
def test_a_long_file_is_not_walked_again_and_again(tmp_path, name):
    (tmp_path / name).write_text("\n\n".join(f"Clause {number}, paid" for number in range(3000)))
    before = gc.get_stats()[0]["collections"]
    read_source(tmp_path / name)
    assert gc.get_stats()[0]["collections"] - before <= 3


def test_a_long_lived_import_is_never_walked_and_leaves_nothing_frozen():
    before = gc.get_stats()[0]["collections"], gc.get_freeze_count()
    with long_lived():
        made = [[] for _ in range(5000)]
    assert gc.isenabled() and (gc.get_stats()[0]["collections"], gc.get_freeze_count()) == before
    assert before[1] or not any(each is made for each in gc.get_objects(0))


def test_what_the_caller_froze_stays_frozen():
    gc.freeze()
    try:
        with long_lived():
            pass
        assert gc.get_freeze_count()
    finally:
        gc.unfreeze()
