"""The long jobs that a page can ask for. Each command checks what it is sent, and gives the job's order."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from bellyful.language.catalogues import ENGLISH, languages
from bellyful.language.messages import tr
from bellyful.long_jobs.orders import Draft, Measuring, Printing
from bellyful.service import library
from bellyful.service.blobs import Json
from bellyful.service.commands import Commands, Sender, Word
from bellyful.service.errors import Refusal
from bellyful.service.pictures import parted, require_small_without
from bellyful.service.shared import Shared

JOB_COMMANDS = Commands()


class Asking(NamedTuple):
    shared: Shared
    party: str
    size: int  # of the message

    async def draft(
        self, game: str, pack: Json, players: int | None, variants: list[str] | None, pictured: bool = True
    ) -> Draft:
        """Held to the limits on a new table's pack."""
        require_small_without(pack, self.size, self.shared.limits)
        spec = library.find(game)
        pack = pack if pictured else parted(spec.id, pack)[0]
        count, chosen = spec.checked_players(players), spec.checked_variants(variants or ())
        checked = await self.shared.packs.admitted(spec.id, pack, self.party)
        return Draft(spec.id, await self.shared.packs.data_of(checked), count, chosen)


@JOB_COMMANDS.sent_by(Sender.ANYONE)
async def measure(
    asking: Asking,
    game: Word,
    pack: Json,
    players: int | None = None,
    variants: list[Word] | None = None,
    compare: bool = True,
    question: Literal["edits", "turn-order", "length"] | None = None,
    effort: Literal["quick", "usual", "thorough"] = "usual",
) -> Measuring:
    if question == "edits" and not compare:
        raise Refusal(tr("Edits are measured by comparing the draft with the game's own cards."))
    draft = await asking.draft(game, pack, players, variants, pictured=False)
    return Measuring(draft, compare, question, effort, asking.shared.limits.long_job_games)


@JOB_COMMANDS.sent_by(Sender.ANYONE)
async def print(
    asking: Asking,
    game: Word,
    pack: Json,
    players: int | None = None,
    variants: list[Word] | None = None,
    kind: Literal["home", "print-shop", "cards", "tabletop-simulator"] = "home",
    only_changed: bool = False,
    paper: Literal["a4", "letter"] = "a4",
    low_ink: bool = False,
    backs: bool = True,
    rules: bool = True,
    bleed: float = 3.0,
    image_url: Annotated[str, Field(max_length=500)] = "",
    language: Word = ENGLISH,
) -> Printing:
    if language not in languages():
        raise Refusal(tr("The language must be one of {languages}.", languages=", ".join(languages())))
    draft = await asking.draft(game, pack, players, variants)
    return Printing(draft, kind, only_changed, paper, low_ink, backs, rules, bleed, image_url, language)
