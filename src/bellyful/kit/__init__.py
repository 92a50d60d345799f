"""All that a game or a bot may use, with its submodules. Like the public API, it keeps working in later releases."""

from bellyful.engine.errors import PackError, unknown
from bellyful.engine.play.metrics import Metrics
from bellyful.engine.play.playout import Bot
from bellyful.engine.play.policy import Heuristic
from bellyful.engine.play.shapes import Printed
from bellyful.engine.play.spec import GameSpec, Variant
from bellyful.engine.play.wording import Json, Told, Voice, Wording, pointing
from bellyful.engine.records.format_1 import Flat, Format1
from bellyful.engine.table.box import Block, Box, Copies
from bellyful.engine.table.cards import EVERYONE, NOBODY, Card, Zone, only
from bellyful.engine.table.chance import Rng
from bellyful.engine.table.declaring import Seat, SeatOrNobody, event, question
from bellyful.engine.table.events import Event, Happening
from bellyful.engine.table.progress import TIME_CALLED, Ending, Outcome
from bellyful.engine.table.questions import Question
from bellyful.engine.table.snapshot import copy_of
from bellyful.engine.table.table import Table, includes, kinds_of, of_kind
from bellyful.language.messages import listed, mark, pack_text, sentence, tr, trc, trn
from bellyful.packs.model import (
    CardRow,
    Name,
    NamedRow,
    NamesFrom,
    Pack,
    PrintedRow,
    Problem,
    Prose,
    Row,
    Source,
)
from bellyful.packs.vocabulary import Amount, Effect, OneOf, Vocabulary, Word
from bellyful.testing.contract import check_contract, setups
from bellyful.testing.scenario import position

__all__ = [
    "EVERYONE", "NOBODY", "TIME_CALLED", "Amount", "Block", "Bot", "Box", "Card", "CardRow", "Copies", "Effect",
    "Ending", "Event", "Flat", "Format1", "GameSpec", "Happening", "Heuristic", "Json", "Metrics", "Name",
    "NamedRow", "NamesFrom", "OneOf", "Outcome", "Pack", "PackError", "Printed", "PrintedRow",
    "Problem", "Prose", "Question", "Rng", "Row", "Seat",
    "SeatOrNobody", "Source", "Table", "Told", "Variant", "Vocabulary", "Voice", "Word", "Wording", "Zone",
    "check_contract", "copy_of", "event", "includes", "kinds_of", "listed", "mark", "of_kind", "only",
    "pack_text", "pointing", "position", "question", "sentence", "setups", "tr", "trc", "trn", "unknown",
]  # fmt: skip
