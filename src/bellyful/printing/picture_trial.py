"""Run as a script, it prints each numbered picture of a folder, since a broken one can abort Typst's whole process.

It writes a blank line for each that passes, and stops at the first that does not. It imports nothing of Bellyful.
"""

import sys
from contextlib import suppress
from pathlib import Path

import typst

MOST_SECONDS = 120
_MOST_BYTES = 2 * 1024**3
# Inside an SVG, a picture that cannot be decoded is left blank with no error. So it is also printed alone.
_PAGE = '#image(read("{0}", encoding: none), width: 6cm, height: 6cm)\n#image("{0}.svg", width: 6cm)'


def main(folder: Path, count: int) -> None:
    if sys.platform != "win32":
        import resource

        bounds = {
            resource.RLIMIT_CPU: MOST_SECONDS,
            resource.RLIMIT_DATA: _MOST_BYTES,
            resource.RLIMIT_CORE: 0,
        }
        for limit, most in bounds.items():
            with suppress(ValueError, OSError):  # it is lower already
                resource.setrlimit(limit, (most, most))
    for number in range(count):
        (page := folder / "page.typ").write_text(_PAGE.format(number))
        try:
            typst.compile(page, ignore_system_fonts=True)
        except typst.TypstError as error:
            print(ascii(str(error).partition("\n")[0])[1:-1][:200] or "?")
            return
        print(flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
