"""A real Dask cluster on loopback. Its processes are forked, so that they need not import the libraries again."""

import asyncio
import multiprocessing
import os
import pickle
import signal
import sys
from contextlib import contextmanager

import pytest
from study_runs import NOTE_PROBE, opinionated, run_study, verdicts_of

from encevra.errors import InputError, ModelError
from encevra.study.running.loaded import LoadedStudy
from encevra.study.study import Study
from encevra.testing import Failure

distributed = pytest.importorskip("distributed")
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
HOST = "127.0.0.1"
served = []


def on_a_worker(request):
    served.append(request)
    if len(served) == int(os.environ.get("DIES_AT", 0)):
        os.kill(os.getpid(), signal.SIGKILL)
    return opinionated(request) if "WORKER_KEY" in os.environ else Failure(401, "no key")


@pytest.fixture(autouse=True)
def no_discovery(monkeypatch):
    """Left to itself, Dask finds its own address by aiming a socket at a public one."""

    def own_address(host, *_, **__):
        assert host == HOST
        return HOST

    monkeypatch.setattr(distributed.utils, "_get_ip", own_address)


@contextmanager
def cluster(*environments, folder):
    context = multiprocessing.get_context("fork")
    ready = context.SimpleQueue()
    quiet = {"host": HOST, "port": 0, "dashboard": False, "dashboard_address": f"{HOST}:0"}

    def start(make, environment):
        async def serve():
            os.environ.update(environment)
            try:
                node = await make()
            except BaseException as error:
                ready.put(repr(error))
                raise
            ready.put(node.address)
            await node.finished()

        processes.append(context.Process(target=lambda: asyncio.run(serve())))
        processes[-1].start()
        address = ready.get()
        assert address.startswith(f"tcp://{HOST}:")
        return address

    processes = []
    try:
        address = start(lambda: distributed.Scheduler(**quiet), {})
        for environment in environments:
            start(lambda: distributed.Worker(address, nthreads=1, local_directory=str(folder), **quiet), environment)
        yield address
    finally:
        for process in processes:
            process.kill()
            process.join()


def test_a_cluster_that_loses_a_worker_gives_the_verdicts_of_a_local_run(tmp_path):
    (file := tmp_path / "doubt.py").write_text(NOTE_PROBE)
    options = {"probe": file, "baseline": "B1", "repeats": 2, "concurrency": 3}
    local, _ = run_study(tmp_path / "local", **options)
    key = {"WORKER_KEY": "sk-made-up-for-the-workers"}
    with cluster(key, key | {"DIES_AT": "7"}, folder=tmp_path) as address:
        remote, sent_here = run_study(tmp_path / "remote", on_a_worker, scheduler=address, **options)
        reused, _ = run_study(tmp_path / "again", on_a_worker, scheduler=address, reuse=tmp_path / "local")
        capped, _ = run_study(tmp_path / "capped", on_a_worker, scheduler=address, tokens=3000, max_tokens=6000)

    assert verdicts_of(tmp_path / "remote") == verdicts_of(tmp_path / "local") == verdicts_of(tmp_path / "again")
    assert len({verdict for verdict, *_ in verdicts_of(tmp_path / "local").values()}) == 3
    assert not sent_here and all(check.passed for check in remote.gate)
    assert 1 <= remote.bill.unknown <= 3 and not remote.matched_compute
    # Two cases on different workers may each pay for a request that one machine would send once.
    assert local.bill.tokens <= remote.bill.tokens < remote.charged_tokens == local.charged_tokens
    assert reused.bill.attempts == 0 and 3000 < capped.bill.tokens <= 6000


def test_a_worker_without_its_key_stops_the_run(tmp_path):
    with cluster({}, folder=tmp_path) as address, pytest.raises(ModelError, match=r"on the worker at .*no key"):
        run_study(tmp_path / "run", on_a_worker, scheduler=address, limit=1)


def test_probes_travel_as_source(tmp_path):
    (file := tmp_path / "doubt.py").write_text(NOTE_PROBE)
    loaded = LoadedStudy.of(Study(conditions=("B0+doubt",), probes=(str(file),)))
    sent = pickle.dumps(loaded)
    file.unlink()
    assert [item.source for item in pickle.loads(sent).conditions["B0+doubt"].probes] == [NOTE_PROBE]


def test_only_a_network_address_is_accepted(tmp_path):
    with pytest.raises(InputError, match="must be HOST:PORT"):
        run_study(tmp_path, scheduler="inproc://here", limit=1)
