"""What `make check`, `make test` and `make soak` run, overlapped so that neither core stands idle."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from scripts import selection
from scripts.environment import Environment
from scripts.project import BUILD, ROOT, source_path

# Python checks its heap at each allocation, so a stray write by compiled code aborts and is not missed.
GUARDED_HEAP = {"PYTHONMALLOC": "debug"}
MEMORY_TESTS = ["tests/in_line", "tests/test_contract.py", "tests/engine/test_memory.py"]
# These spend their time outside the compiled code, so they need not wait for it.
UNCOMPILED_TESTS = [
    "tests/test_quickstart.py",  # first: it works at the lowest priority, and needs an idle core
    "tests/browser/test_languages.py",
    "tests/language",
    "tests/packs",
    "tests/printing",
    "tests/test_built_page.py",
    "tests/test_docs.py",
    "tests/test_import_circles.py",
    "tests/test_requirements.py",
]
PLAYTHROUGHS = "tests/test_playthroughs.py"
# Without bytecode, each of the many processes that tests start would compile all that it imports.
NOT_PASSED_ON = ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE")


class Checks:
    """Runs each check whatever became of the others, so that one run reports every failure."""

    def __init__(self, environment: Environment) -> None:
        self.environment = environment
        self.from_source = {"PYTHONPATH": source_path()}
        self.results: list[tuple[str, bool, float]] = []

    def run(
        self, name: str, *command: str | Path, env: dict[str, str] | None = None, live: bool = False
    ) -> bool:
        """Unless `live`, output is held until the end, so that overlapping checks do not interleave."""
        variables = {key: value for key, value in os.environ.items() if key not in NOT_PASSED_ON}
        variables["PATH"] = os.pathsep.join([str(self.environment.bin), variables.get("PATH", "")])
        started = time.monotonic()
        done = subprocess.run(
            [self.environment.bin / command[0], *command[1:]],
            cwd=ROOT,
            env=variables | (env or {}),
            stdout=None if live else subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        passed = done.returncode == 0
        self.results.append((name, passed, time.monotonic() - started))
        print(f"--- {name}: {'ok' if passed else 'FAILED'}\n{done.stdout or ''}", end="", flush=True)
        return passed

    def lint_python(self) -> None:
        self.run("ruff check", "ruff", "check")
        self.run("ruff format", "ruff", "format", "--check")
        self.run("import-linter", "lint-imports", "--no-logo", env=self.from_source)
        self.run("mypy", "mypy")
        self.run("generated types", "python", "-m", "scripts.typescript", "check", env=self.from_source)

    def lint_page(self) -> None:
        self.run("svelte-check", "python", "-m", "scripts.page", "check")
        self.run("vitest", "python", "-m", "scripts.page", "test")

    def timed(self, name: str, work: Callable[[], object]) -> None:
        started = time.monotonic()
        work()
        self.results.append((name, True, time.monotonic() - started))

    def pytest(
        self, name: str, *arguments: str, env: dict[str, str] | None = None, live: bool = True
    ) -> None:
        """Each test's duration is kept in build/durations/, and the longest are printed."""
        report = BUILD / "durations" / f"{name.replace(' ', '-')}.xml"
        options = ["-q", "-n2", "--dist=worksteal", "--durations=8", f"--junit-xml={report}"]
        self.run(name, "pytest", *options, *arguments, env=env, live=live)

    def quickly(self, arguments: list[str]) -> None:
        """The linters and the tests nearest to what has changed, on the source: nothing is compiled."""
        changed = selection.changed_files()
        with ThreadPoolExecutor() as threads:
            linting = [threads.submit(self.lint_python)]
            if self.run("page", "python", "-m", "scripts.page"):
                if any(file.startswith("web/") for file in changed):
                    linting.append(threads.submit(self.lint_page))
                self.pytest(
                    "nearest tests", *(arguments or selection.nearest_tests(changed)), env=self.from_source
                )
            for each in linting:
                each.result()

    def install_programs(self, *more: str) -> None:
        """One after the other, since apt runs only once at a time."""
        for program in ("chromium", "nginx", "postgres", *more):
            self.run(program, "python", "-m", f"scripts.{program}")

    def everything(self, arguments: list[str], wheel: Future[Path]) -> None:
        """The wheel is being built meanwhile. What needs only the source goes first, and none of it is waited for."""
        with ThreadPoolExecutor() as threads:
            programs = threads.submit(self.install_programs)
            # Before svelte-check, which takes no lock to install the page's packages.
            if not self.run("page", "python", "-m", "scripts.page"):
                return
            on_source = threads.submit(self.check_source, programs)
            self.timed("waiting for the wheel", wheel.result)
            self.timed("installing the wheel", self.environment.install_wheel)
            self.run("version", "bellyful", "--version")
            programs.result()
            guarded = threads.submit(self.check_heap, on_source)
            done = [f"--ignore={path}" for path in [*UNCOMPILED_TESTS, *MEMORY_TESTS]]
            # A worker more than there are cores, since tests wait for servers, timers and browsers.
            self.pytest("wheel tests", "-n3", *done, *arguments)
            guarded.result()

    def check_source(self, programs: Future[None]) -> None:
        self.lint_python()
        self.lint_page()
        programs.result()
        self.pytest(
            "uncompiled tests", "-n0", *UNCOMPILED_TESTS, PLAYTHROUGHS, env=self.from_source, live=False
        )

    def check_heap(self, after: Future[None]) -> None:
        after.result()
        self.pytest("guarded heap tests", "-n0", *MEMORY_TESTS, env=GUARDED_HEAP, live=False)

    def soak(self, arguments: list[str]) -> None:
        self.install_programs("other_browsers")
        self.timed("installing the wheel", self.environment.install_wheel)
        options = ["-m", "soak", "-rP", "--timeout=3600", "-o", "faulthandler_timeout=3700"]
        if arguments:
            self.pytest("soak tests", *options, *arguments)
            return
        self.pytest("guarded heap soak", *options, "tests/test_contract.py", env=GUARDED_HEAP)
        self.pytest("soak tests", *options, "--ignore=tests/test_contract.py")

    def at_the_floors(self) -> None:
        """The suite, but for the browser, with each declared requirement at its lowest version."""
        lowest = Checks(Environment(BUILD / "lowest-env"))
        lowest.environment.provide("test", lowest=True)
        lowest.environment.install_wheel()
        need_node = ["tests/browser", "tests/language/test_page.py", "tests/test_built_page.py"]
        need_node.append("tests/server/test_changes_in_the_page.py")
        lowest.pytest("lowest versions", *(f"--ignore={path}" for path in need_node))
        self.results += lowest.results

    def finish(self) -> None:
        print()
        for name, passed, seconds in self.results:
            print(f"{'ok' if passed else 'FAILED':8}{name:28}{seconds:6.0f} s")
        sys.exit(0 if all(passed for _, passed, _ in self.results) else 1)
