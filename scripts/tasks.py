"""What the Makefile's targets do: `python -m scripts.tasks TARGET [ARGUMENTS]`."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from scripts import installs, quickstart, requirements
from scripts.checks import Checks
from scripts.environment import Environment, run
from scripts.project import BUILD, ROOT, source_path


def tools() -> Environment:
    environment = Environment(BUILD / "test-env", hurried=True)
    environment.provide("dev")
    return environment


def built_wheel() -> Path:
    environment = Environment(BUILD / "wheel-env")
    environment.create()
    return environment.wheel()


def test(arguments: list[str]) -> None:
    with ThreadPoolExecutor() as threads:
        building = threads.submit(built_wheel)  # the longest step, and it needs none of the tools
        checks = Checks(tools())
        checks.everything(arguments, building)
    checks.finish()


def check(arguments: list[str]) -> None:
    checks = Checks(tools())
    checks.quickly(arguments)
    checks.finish()


def soak(arguments: list[str]) -> None:
    checks = Checks(tools())
    checks.soak(arguments)
    if not arguments:
        checks.at_the_floors()
    checks.finish()


def with_uv() -> Environment:
    # Not the tools' environment, which cannot be made while the lock is out of date.
    environment = Environment(BUILD / "uv-env")
    environment.create()
    environment.install("uv")
    return environment


def lock(arguments: list[str]) -> None:
    requirements.write_lock(with_uv().bin / "uv", arguments)
    run(tools().python, "-m", "scripts.runtime.wheels")


def lint(arguments: list[str]) -> None:
    checks = Checks(tools())
    checks.lint_python()
    checks.lint_page()
    checks.finish()


def page(arguments: list[str]) -> None:
    run(tools().python, "-m", "scripts.page")


def site(arguments: list[str]) -> None:
    python, source = tools().python, {"PYTHONPATH": source_path()}
    run(python, "-m", "scripts.runtime")
    run(python, "-m", "bellyful", "site", *(arguments or ["-o", BUILD / "site"]), env=source)


def messages(arguments: list[str]) -> None:
    run(tools().python, "-m", "scripts.messages", *arguments, env={"PYTHONPATH": source_path()})


def wheel(arguments: list[str]) -> None:
    print(built_wheel())


def bench(arguments: list[str]) -> None:
    environment = Environment(BUILD / "bench-env")
    environment.provide("bench")
    environment.install_wheel()
    run(environment.python, "-m", "bench", *arguments)


def train(arguments: list[str]) -> None:
    environment = Environment(BUILD / "train-env")
    environment.provide("train")
    environment.install_wheel()
    one_core = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}  # more would only make it unrepeatable
    run(environment.python, "-m", "scripts.training", *arguments, env=one_core)


def test_install(arguments: list[str]) -> None:
    installs.check(with_uv(), arguments)


TARGETS = {
    "run": quickstart.serve,
    "check": check,
    "test": test,
    "soak": soak,
    "lock": lock,
    "lint": lint,
    "page": page,
    "site": site,
    "messages": messages,
    "wheel": wheel,
    "bench": bench,
    "train": train,
    "test-install": test_install,
}


def main(target: str, arguments: list[str]) -> None:
    try:
        TARGETS[target](arguments)
    except subprocess.CalledProcessError as error:
        sys.exit(f"{error.output or ''}This failed, for the reason above: {' '.join(map(str, error.cmd))}")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    os.chdir(ROOT)
    main(sys.argv[1], sys.argv[2:])
