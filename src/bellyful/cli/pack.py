"""`bellyful pack`: a game's cards as a file to edit."""

import os
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bellyful import BellyfulError, PackError
from bellyful.cli import files, options
from bellyful.cli.text import plain

if TYPE_CHECKING:
    from bellyful.packs.model import Pack

pack = typer.Typer(no_args_is_help=True, help="Export a game's cards to edit, and check the result.")


@pack.command()
def export(
    game: options.GameId,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="A .xlsx, .csv, .toml or .zip file.")
    ],
    source: Annotated[Path | None, typer.Option("--pack", metavar="FILE", help="A pack to convert.")] = None,
) -> None:
    """Write a game's pack to a file. With --pack, convert one kind of file to another."""
    from bellyful.packs.loading import load_pack
    from bellyful.registry import spec

    files.check_writable(output)
    write_pack(load_pack(spec(game), source and source.expanduser()), output)
    if output.suffix.lower() == ".zip":
        print(plain(f"Wrote {output}. Send it, upload it, or give it to --pack."))
    else:
        print(plain(f"Wrote {output}. Edit it, then run: bellyful pack check {game} {output}"))


def write_pack(pack: "Pack", output: Path) -> None:
    """With its pictures: in it if it is a zip, and otherwise beside it."""
    from bellyful.packs.files import pack_bytes
    from bellyful.packs.model import pictures_of, without_pictures

    is_zip = output.suffix.lower() == ".zip"
    content = pack_bytes(pack if is_zip else without_pictures(pack), output.name)
    if not is_zip and (pictures := pictures_of(pack)):
        _write_pictures(pictures, output.expanduser().parent)
        print(plain(f"Its pictures are beside {output.name}. To have it all in one file, export a .zip."))
    _keep_old(output.expanduser(), content)
    files.write(output, content)


def check_pack_output(pack: "Pack", output: Path) -> None:
    """Refuse now, not after a long run, what `write_pack` would."""
    from bellyful.packs.files import pack_bytes
    from bellyful.packs.model import pictures_of, without_pictures

    files.check_writable(output)
    pack_bytes(without_pictures(pack), output.name)
    if output.suffix.lower() != ".zip":
        _new_pictures(pictures_of(pack), output.expanduser().parent)


def _write_pictures(pictures: dict[str, str], folder: Path) -> None:
    from bellyful.packs.folders import place_of
    from bellyful.packs.pictures import content_of

    with files.writing_to(folder):
        for name in _new_pictures(pictures, folder):
            (path := place_of(folder, name)).parent.mkdir(parents=True, exist_ok=True)
            files.write(path, content_of(name, pictures[name]))


def _new_pictures(pictures: dict[str, str], folder: Path) -> list[str]:
    """A file that is there is left as it is: it may be the original, or belong to another pack."""
    from bellyful.packs.folders import place_of

    with files.writing_to(folder):
        new = [name for name in pictures if not os.path.lexists(place_of(folder, name))]
        for name in pictures:
            if name not in new and not _is_there(name, pictures[name], folder):
                raise BellyfulError(
                    f"Cannot write the picture {name!r}: {place_of(folder, name)} is another. "
                    "Export into another folder, or as a .zip."
                )
    return new


def _is_there(name: str, picture: str, folder: Path) -> bool:
    from bellyful.packs.folders import reader
    from bellyful.packs.pictures import checked

    try:
        return checked(name, reader(folder)(name) or b"")[1] == picture
    except PackError:
        return False


def _keep_old(path: Path, content: bytes) -> None:
    """Exporting again must not cost a designer their edits."""
    try:
        old = path.read_bytes() if path.is_file() else b""
    except OSError as error:
        raise BellyfulError(f"Cannot keep a copy of {path}: {error.strerror}.") from None
    if old and old != content:
        names = (path.with_stem(f"{path.stem}.old{number}") for number in count(1))
        copy = next(name for name in names if not name.exists())
        files.write(copy, old)
        print(plain(f"Kept the earlier {path.name} as {copy.name}."))


@pack.command()
def check(
    game: options.GameId, file: Annotated[Path, typer.Argument(metavar="FILE", help="The pack.")]
) -> None:
    """List every mistake in a pack, and try it at each player count and in each variant."""
    from bellyful import art
    from bellyful.packs.changes import changes
    from bellyful.packs.files import check_file
    from bellyful.packs.own import own_pack
    from bellyful.registry import spec

    found = spec(game)
    report = check_file(found, file.expanduser())
    for warning in report.warnings(art.names(game)):
        print(plain(f"Note: {warning}"))
    if report.pack is None or report.failures:
        raise PackError(report.summary(str(file)))
    players = f"{found.min_players} to {found.max_players} players"
    print(plain(f"{file} has no mistakes. {report.pack.title!r} can be set up for {players}."))
    differences = changes(own_pack(found), report.pack)
    print("It differs from the game's own pack:" if differences else "It is the same as the game's own pack.")
    for difference in differences:
        print(f"  {plain(difference)}")
