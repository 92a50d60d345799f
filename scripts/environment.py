"""Virtual environments that bring themselves up to date: with uv where there is one, and pip otherwise."""

import importlib.metadata
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from scripts import locks, requirements
from scripts.compiler import c_compiler
from scripts.project import BUILD, PACKAGE, ROOT, TRANSLATIONS, WEB, Stamp, fingerprint
from scripts.requirements import LOCK

UV = shutil.which("uv") or shutil.which(os.environ.get("UV", "uv"))  # `uv run` says where it is

# For the environment that a wheel is built in. These variables cannot hold a path with a space.
LOCKED_BUILD = dict.fromkeys(["UV_BUILD_CONSTRAINT", "PIP_BUILD_CONSTRAINT", "PIP_CONSTRAINT"], LOCK.name)
USED_ONCE = {"PIP_COMPILE": "0"}  # so bytecode for all of it is not worth making

# What a wheel is made by, besides its sources.
RECIPE = [
    "pyproject.toml",
    "README.md",
    "hatch_build.py",
    "scripts/c_hints.py",
    "scripts/in_line",
    "scripts/lowering.py",
    "scripts/messages",
    "scripts/native.py",
    "scripts/runtime",
    LOCK.name,
]


def run(*command: str | Path, env: dict[str, str] | None = None, quiet: bool = False) -> None:
    """If `quiet`, its output is not shown, but goes with the error if it fails."""
    held = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "errors": "replace"} if quiet else {}
    subprocess.run(command, cwd=ROOT, check=True, env=os.environ | (env or {}), **held)


def wheel_sources() -> str:
    # A wheel that was built without a compiler is out of date once there is one.
    toolchain = f"{sys.version} {os.environ.get('CC')} {c_compiler()}"
    return fingerprint(PACKAGE, WEB, TRANSLATIONS, *(ROOT / name for name in RECIPE), extra=toolchain)


def can_lend_pip() -> bool:
    """Whether this Python's pip can work on other environments, which saves seconds of installing one in each."""
    try:
        return int(importlib.metadata.version("pip").partition(".")[0]) >= 23
    except importlib.metadata.PackageNotFoundError:
        return False


class Environment:
    def __init__(self, home: Path, hurried: bool = False) -> None:
        """If `hurried`, pip makes no bytecode ahead of time, and its traceback at a Ctrl+C is not shown."""
        self._hurried = hurried
        self.home = home
        self.bin = home / ("Scripts" if os.name == "nt" else "bin")
        self.python = self.bin / ("python.exe" if os.name == "nt" else "python")
        self.packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(home)}))
        self._own_pip = not UV and not can_lend_pip()
        lent = [sys.executable, "-m", "pip", "--python", self.python]
        self._pip = [self.python, "-m", "pip"] if self._own_pip else lent
        # An environment holds absolute paths, so one is of no use once it or its Python has moved.
        self.identity = f"{sys.version} {sys.base_prefix} {home}{' with pip' if self._own_pip else ''}"
        self._whole = Stamp(home / ".python", self.identity)

    def create(self) -> None:
        if not self._whole.fresh:
            with self._whole.renewed():
                shutil.rmtree(self.home, ignore_errors=True)
                options = [] if self._own_pip else ["--without-pip"]
                run(sys.executable, "-m", "venv", *options, self.home, quiet=True)

    def install(self, *arguments: str | Path, env: dict[str, str] | None = None) -> None:
        # An installer takes half a package for a whole one, so after an interruption `create` starts again.
        with self._whole.renewed():
            if UV:
                run(UV, "pip", "install", "--quiet", "--python", self.python, *arguments, env=env)
            else:
                options = ["--quiet", "--disable-pip-version-check", "--no-warn-script-location"]
                options += ["--no-compile"] if self._hurried else []
                run(*self._pip, "install", *options, *arguments, env=env, quiet=self._hurried)

    def provide(self, *groups: str, lowest: bool = False) -> None:
        """Make sure of Bellyful's dependencies and these groups: as locked, or with its own at their floors."""
        pins = requirements.floors() if lowest else None
        self.provide_only(requirements.declared(*groups), pins)

    def provide_only(self, packages: list[str], pins: list[str] | None = None) -> None:
        self.create()
        wanted = [*packages, *(pins or ["--constraint", LOCK.name])]
        stamp = Stamp(self.home / ".requirements", fingerprint(LOCK, extra=" ".join(wanted)))
        if not stamp.fresh:
            print(f"Installing Python packages in {self.home}\n", end="", flush=True)  # in one write
            with stamp.renewed():
                self.install(*wanted)

    def wheel(self) -> Path:
        """The wheel of the sources as they are now, built only if they have changed."""
        folder = BUILD / "wheel"
        with locks.hold("wheel", "Waiting for another build of the wheel, perhaps that of `make run`."):
            stamp = Stamp(folder / ".sources", wheel_sources())
            if not stamp.fresh:
                print("Building the wheel. Compiling the rules takes a few minutes.", flush=True)
                with stamp.renewed():
                    shutil.rmtree(folder, ignore_errors=True)
                    if UV:
                        build = [UV, "build", "--wheel", "--python", self.python, "--out-dir"]
                    else:
                        build = [*self._pip, "wheel", "--no-deps", "--wheel-dir"]
                    run(*build, folder, ROOT, env=LOCKED_BUILD | USED_ONCE)
                if stamp.sources != wheel_sources():
                    stamp.file.unlink()  # after an edit in mid-build, it is the wheel of neither version
            return next(folder.glob("*.whl"))

    def install_wheel(self) -> None:
        wheel = self.wheel()
        stamp = Stamp(self.home / ".wheel", fingerprint(wheel))
        if not stamp.fresh:
            with stamp.renewed():
                self.install("--no-deps", "--force-reinstall", wheel)
