"""The last release, taken from this repository's history and built as it built itself, to measure beside.

`python -m bench.released` builds it, once, and prints the path of its Python.
"""

import os
import shutil
import subprocess
import sys
import zipfile
from io import BytesIO
from pathlib import Path

from scripts import locks
from scripts.environment import LOCKED_BUILD, Environment
from scripts.project import BUILD, ROOT, Stamp
from scripts.requirements import LOCK

COMMIT = "5401d0f"


class NoHistory(SystemExit):
    def __init__(self, reason: str) -> None:
        super().__init__(
            f"To measure beside the release, this folder must be a git clone that has commit {COMMIT}. "
            f"In a shallow clone, run `git fetch --unshallow`.\n{reason.strip()}"
        )


def python() -> Path:
    """The Python that has the release installed. Start it with `env=variables()`."""
    home = (BUILD / "released").resolve()
    environment = Environment(home / "env")
    stamp = Stamp(home / ".sources", f"{COMMIT} {sys.version} {sys.base_prefix} {home}")
    with locks.hold("released", "Waiting for another build of the release."):
        if not stamp.fresh:
            with stamp.renewed():
                _install(environment, home / "source")
    return environment.python


def variables() -> dict[str, str]:
    """This process's environment, but for what would put today's source in the release's place."""
    return {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def _install(environment: Environment, source: Path) -> None:
    archive = _archive()
    print(f"Building the release, {COMMIT}. Compiling it takes a few minutes.", file=sys.stderr, flush=True)
    shutil.rmtree(source, ignore_errors=True)
    archive.extractall(source)
    environment.create()
    # The same versions of its dependencies as today's have, so that a ratio is of Bellyful alone.
    environment.install("--constraint", LOCK.name, source, env=LOCKED_BUILD | {"PYTHONPATH": ""})
    shutil.rmtree(source)
    if not any(environment.packages.glob("bellyful/_native*")):
        raise SystemExit("The release was not compiled, for want of a C compiler or of Python's headers.")


def _archive() -> zipfile.ZipFile:
    try:
        done = subprocess.run(["git", "archive", "--format=zip", COMMIT], cwd=ROOT, capture_output=True)
    except FileNotFoundError:
        raise NoHistory("git is not installed.") from None
    if done.returncode:
        raise NoHistory(done.stderr.decode(errors="replace"))
    return zipfile.ZipFile(BytesIO(done.stdout))


if __name__ == "__main__":
    print(python())
