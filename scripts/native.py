"""Compile the engine, the bots and the games' rules with mypyc, as one unit.

The wheel's build runs this on everything. Name some games to compile only those, into a copy of the package:

    python -m scripts.native gutsy
    PYTHONPATH=build/compiled python -m bellyful simulate gutsy
"""

import argparse
import contextlib
import importlib.metadata
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from scripts.c_hints import hinted
from scripts.compiler import c_compiler
from scripts.lowering import lowered
from scripts.project import BUILD, GENERATED, PACKAGE, ROOT, STATIC, Stamp, fingerprint, pyproject

UNIT = "bellyful._native"
IN_LINE = ROOT / "scripts" / "in_line"
HEADERS = sorted(IN_LINE.glob("*.h"))

# Link-time optimisation lets GCC share one huge C file among all cores, and still inline across modules.
TUNING = ["-flto=auto", "-fno-semantic-interposition", "-fno-plt", "-fvisibility=hidden"]
TUNING += ["--param=builtin-expect-probability=99"]  # what mypyc calls unlikely is far rarer than 1 in 10

PROBE_C = "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n"
PROBE_SETUP = """
from setuptools import Extension, setup
probe = Extension("probe", ["probe.c"], extra_compile_args={flags}, extra_link_args={flags})
setup(name="probe", packages=[], ext_modules=[probe], script_args=["build_ext"])
"""


def can_compile(flags: list[str] | None = None) -> bool:
    """Whether a C compiler and Python's headers are here, and work with these flags."""
    if os.name == "posix" and not c_compiler():
        return False
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "probe.c").write_text(PROBE_C)
        command = [sys.executable, "-c", PROBE_SETUP.format(flags=flags or [])]
        return subprocess.run(command, cwd=folder, capture_output=True).returncode == 0


def modules(games: list[str]) -> list[str]:
    """The files to compile, as pyproject.toml lists them. No games means all of them."""
    settings = pyproject()["tool"]["bellyful"]["compile"]
    included = {file for pattern in settings["include"] for file in PACKAGE.glob(pattern)}
    excluded = {file for pattern in settings["exclude"] for file in PACKAGE.glob(pattern)}
    folders = [game_folder(game) for game in games]
    return sorted(
        file.relative_to(PACKAGE.parent).as_posix()
        for file in included - excluded
        if not folders
        or not file.is_relative_to(PACKAGE / "games")
        or any(file.is_relative_to(folder) for folder in folders)
    )


def game_folder(game: str) -> Path:
    folders = {file.parent.name: file.parent for file in PACKAGE.glob("games/*/__init__.py")}
    name = game.replace("-", "_")
    if name not in folders:
        raise SystemExit(f"No game folder is called {name}. Choose from: {', '.join(sorted(folders))}.")
    return folders[name]


def sources() -> str:
    """A digest of all that the library is made from. The page, the server and the packs' cards are not."""
    settings = pyproject()["tool"]["bellyful"]["compile"]
    files = [
        file
        for file in sorted(PACKAGE.rglob("*.py"))
        if file.relative_to(PACKAGE).parts[0] not in settings["unseen"]
    ]
    tools = [sys.version, importlib.metadata.version("mypy"), os.environ.get("CC"), os.environ.get("CFLAGS")]
    return fingerprint(
        *files,
        *(ROOT / "scripts" / name for name in ("native.py", "lowering.py", "c_hints.py")),
        *HEADERS,
        extra=f"{settings} {tools}",
    )


def with_headers(source: Path) -> str:
    """A copy of mypyc's C that includes in_line.h after its own runtime. It is rewritten only if it would change."""
    runtime, include, rest = source.read_text(encoding="utf-8").partition('#include "__native')
    if not include:
        raise SystemExit(f"{source} is not laid out as scripts/native.py expects of mypyc.")
    text = runtime + '#include "in_line.h"\n' + include + hinted(rest)
    copy = source.with_name(f"in_line{source.name}")
    if not copy.exists() or copy.read_text(encoding="utf-8") != text:
        copy.write_text(text, encoding="utf-8")
    return str(copy)


def compile_into(target: Path, games: list[str], level: str) -> None:
    """Leave a compiled copy of the package in `target`. The C compiler runs only if the C has changed."""
    shutil.rmtree(target / PACKAGE.name, ignore_errors=True)
    not_sources = shutil.ignore_patterns(*GENERATED, STATIC.name, "*.so", "*.pyd")
    shutil.copytree(PACKAGE, target / PACKAGE.name, ignore=not_sources)
    for module in modules(games):
        file = target / module
        file.write_text(lowered(file.read_text(encoding="utf-8"), module), encoding="utf-8")
    compile_in_place(target, modules(games), UNIT, level)


def compile_in_place(target: Path, files: list[str], unit: str, level: str) -> None:
    from setuptools import setup  # isort: skip (mypyc needs the distutils that setuptools brings)
    from mypyc.build import mypycify

    work = f"work-{sysconfig.get_config_var('SOABI')}-mypy{importlib.metadata.version('mypy')}-O{level}"
    tuning = TUNING if os.name == "posix" and can_compile(TUNING) else []
    # The isolated build has none of the run-time dependencies, and the project's own mypy settings need them.
    options = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    with contextlib.chdir(target):
        extensions = mypycify(
            [*options, *files], opt_level=level, debug_level="0", group_name=unit, target_dir=work
        )
        extensions[0].sources = [with_headers(Path(file)) for file in extensions[0].sources]
        extensions[0].include_dirs.append(str(IN_LINE))
        extensions[0].depends += map(str, HEADERS)
        for extension in extensions:
            # A warning that some newer compiler adds must not stop an install.
            flags = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
            extension.extra_compile_args = flags
        if tuning:
            extensions[0].extra_compile_args += tuning
            extensions[0].extra_link_args = [*tuning, f"-O{level}", "-g0"]
        places = ["--inplace", f"--build-temp={work}/objects", f"--build-lib={work}/lib"]
        arguments = ["--quiet", "build_ext", *places, f"--parallel={os.cpu_count() or 1}"]
        # A compiler that was killed leaves part of a file, which setuptools would take for up to date.
        finished = Stamp(Path(work, ".finished"), "")
        if not finished.fresh:
            arguments.append("--force")
        with finished.renewed():
            setup(name="bellyful", packages=[], ext_modules=extensions, script_args=arguments)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", help="the games to compile (default: all)")
    parser.add_argument("--into", type=Path, default=BUILD / "compiled", help="default: build/compiled")
    parser.add_argument("-O", dest="level", choices="0123", default="2", help="0 is quickest to build")
    arguments = parser.parse_args()
    compile_into(arguments.into.resolve(), arguments.games, arguments.level)
    print(f"Compiled. Use it with PYTHONPATH={arguments.into}")


if __name__ == "__main__":
    main()
