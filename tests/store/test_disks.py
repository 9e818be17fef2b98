import multiprocessing
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest
from study_runs import results_of, run_study

from encevra.store import database
from encevra.store.database import open_store


@pytest.fixture
def mount(tmp_path, monkeypatch):
    def as_kind(kind, options="rw"):
        disks = [("/", "ext4", "rw"), (tmp_path, "autofs", "rw"), (tmp_path, kind, options)]
        listed = [SimpleNamespace(mountpoint=str(at), fstype=name, opts=opts) for at, name, opts in disks]
        monkeypatch.setattr("psutil.disk_partitions", lambda all: listed)

    return as_kind


def mode(path):
    with closing(open_store(path)) as store:
        return store.execute("PRAGMA journal_mode").fetchone()[0]


@pytest.mark.parametrize(
    ("kind", "options", "journal"),
    [
        ("xfs", "rw", "wal"),
        ("NTFS", "rw,fixed", "wal"),
        ("NTFS", "rw,remote", "delete"),
        ("nfs4", "rw", "delete"),
        ("lustre", "rw", "delete"),
    ],
)
def test_only_a_local_disk_gets_a_write_ahead_log(tmp_path, mount, kind, options, journal):
    mount(kind, options)
    assert mode(tmp_path / "calls.db") == journal


def test_a_run_that_is_moved_to_a_network_disk_resumes(tmp_path, mount):
    mount("ext4")
    run_study(tmp_path, limit=1)
    mount("nfs")
    run_study(tmp_path, limit=2)
    assert len(results_of(tmp_path)) == 4 and mode(tmp_path / "run.sqlite") == "delete"


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
def test_a_reader_undoes_what_a_killed_writer_left_on_a_network_disk(tmp_path, mount):
    def write():
        store = open_store(tmp_path / "run.sqlite")
        store.executescript("CREATE TABLE t (x); PRAGMA cache_size = 1; BEGIN; INSERT INTO t VALUES (zeroblob(900000))")
        os.kill(os.getpid(), 9)

    mount("nfs")
    process = multiprocessing.get_context("fork").Process(target=write)
    process.start()
    process.join()
    assert (tmp_path / "run.sqlite-journal").exists()
    with closing(open_store(tmp_path / "run.sqlite", read_only=True)) as store:
        assert store.execute("SELECT count(*) FROM t").fetchone() == (0,)
        with pytest.raises(sqlite3.OperationalError, match="readonly"):
            store.execute("INSERT INTO t VALUES (1)")


def test_a_store_in_a_read_only_folder_is_read_with_no_file_beside_it(tmp_path, monkeypatch, mount):
    mount("ext4")
    path = tmp_path / "50% é #1?.db"
    with closing(open_store(path)) as store:
        store.execute("CREATE TABLE t (x)")
    monkeypatch.setattr("os.access", lambda *_: False)
    with closing(open_store(path, read_only=True)) as store:
        assert store.execute("SELECT count(*) FROM t").fetchone() == (0,) and list(Path(tmp_path).iterdir()) == [path]


@pytest.mark.parametrize(
    ("path", "address"), [(r"\\server\home\a b.db", "file:////server/home/a%20b.db"), (r"C:\a.db", "file:///C%3A/a.db")]
)
def test_a_windows_path_has_no_host_in_its_address(path, address):
    assert database._uri(PureWindowsPath(path), read_only=False) == f"{address}?mode=rwc"
