"""Writing a data set in bounded memory. Each array waits in a file of its own until its length is known."""

import gzip
import json
import math
import zipfile
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

import numpy as np

from bellyful import extras
from bellyful.bots.weights import digest_of_pack
from bellyful.engine.learning.fingerprints import fingerprint, full_fingerprint
from bellyful.engine.learning.observation import encoder_of
from bellyful.lab.dataset import BY_GAME, FORMAT, TYPES, VERSION
from bellyful.lab.recording import Recorded
from bellyful.lab.runner import Run
from bellyful.lab.series import Series
from bellyful.lab.tally import Tally

_BLOCK = 2**20


class Spool:
    """Its files are in `folder`, since the system's temporary one may be memory. They vanish with the process."""

    def __init__(self, series: Series, folder: Path) -> None:
        self.series = series
        self._files = {name: TemporaryFile(dir=folder) for name in TYPES}

    def close(self) -> None:
        for file in self._files.values():
            with suppress(OSError):  # a full disk, which `add` has reported
                file.close()

    def add(self, batch: Tally) -> None:
        assert isinstance(batch, Recorded)
        for name, part in batch.parts.items():
            self._files[name].write(part)
            self._files[name].flush()

    def write(self, run: Run, output: IO[bytes]) -> None:
        """Only the run's games, though Ctrl-C may have left part of one more batch here."""
        about = _metadata(self.series, run)
        size, actions, players = about["layout"]["size"], len(about["layout"]["actions"]), about["players"]
        widths = {
            "observations": size,
            "masks": actions,
            "estimates": actions,
            "wins": players,
            "lineups": players,
        }
        with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
            with archive.open("metadata.npy", "w") as member:
                np.lib.format.write_array(member, np.array(json.dumps(about)))
            for name, kind in TYPES.items():
                rows = about["games" if name in BY_GAME else "decisions"]
                shape = (rows, widths[name]) if name in widths else (rows,)
                with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                    header = {"descr": kind, "fortran_order": False, "shape": shape}
                    np.lib.format.write_array_header_1_0(member, header)
                    self._copy(name, math.prod(shape) * np.dtype(kind).itemsize, member)

    def _copy(self, name: str, size: int, member: IO[bytes]) -> None:
        """In blocks of one size, so that how the games were batched cannot show in the file."""
        self._files[name].seek(0)
        with gzip.GzipFile(fileobj=self._files[name], mode="rb") as parts:
            for start in range(0, size, _BLOCK):
                member.write(parts.read(min(_BLOCK, size - start)))


def _metadata(series: Series, run: Run) -> dict[str, Any]:
    game = series.game
    encoder = encoder_of(game)
    return {
        "format": FORMAT,
        "version": VERSION,
        "bellyful": extras.version(),
        "game": series.game_id,
        "players": series.players,
        "variants": series.variants,
        "bots": series.bots,
        "seed": series.seed,
        "first_seed": series.seed_of(0),
        "games": run.games,
        "decisions": run.tally.counts["decisions",],
        "notices": series.notices(series.bots),
        "pack": game.pack_data(),
        "pack_fingerprint": digest_of_pack(game),
        "layout": {
            "fingerprint": fingerprint(game),
            "full_fingerprint": full_fingerprint(game),
            "version": encoder.version,
            "size": encoder.size,
            "actions": list(game.box.actions),
            "kinds": [card.name for card in game.box.kinds],
            "prompts": list(game.box.prompts),
            "fields": [
                {"name": each.name, "start": each.start, "shape": each.shape, "meaning": each.meaning}
                for each in encoder.fields
            ],
        },
    }
