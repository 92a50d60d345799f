import asyncio
import inspect
import signal

import pytest

from bellyful.server.storage import wal
from scripts import postgres
from scripts.messages import compiling

wal.SYNCHRONOUS = "OFF"  # servers in processes of their own still wait for the disk

# Under nohup or in a shell's background these are ignored, and so would be by each process that a test stops.
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)
if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
    signal.signal(signal.SIGHUP, lambda *_: None)  # unlike ignoring it, a handler is not inherited


def pytest_configure(config):
    """Tests that run from source need the translations compiled, once and before any worker starts."""
    if not hasattr(config, "workerinput"):
        compiling.refresh()


def pytest_collection_modifyitems(items):
    """Workers take over each other's last tests, so a long one there would end the run with the others idle."""
    items.sort(key=lambda item: item.get_closest_marker("early") is None)


@pytest.hookimpl(wrapper=True)
def pytest_pyfunc_call(pyfuncitem):
    """A test may be a coroutine."""
    if inspect.iscoroutinefunction(test := pyfuncitem.obj):
        pyfuncitem.obj = lambda **fixtures: asyncio.run(test(**fixtures))
    return (yield)


def pytest_terminal_summary(terminalreporter):
    if any(postgres.MISSING in str(each.longrepr) for each in terminalreporter.stats.get("skipped", [])):
        terminalreporter.write_line(postgres.MISSING, yellow=True)


def new_postgres():
    if not postgres.find():
        (pytest.fail if postgres.is_required() else pytest.skip)(postgres.MISSING)
    return postgres.Postgres()


@pytest.fixture(scope="session")
def shared_postgres():
    with new_postgres() as cluster:
        yield cluster


@pytest.fixture
def own_postgres():
    """For a test that kills it."""
    with new_postgres() as cluster:
        yield cluster


@pytest.fixture
def postgres_url(shared_postgres):
    """The address of an empty database."""
    yield (url := shared_postgres.new_database())
    shared_postgres.drop_database(url)
