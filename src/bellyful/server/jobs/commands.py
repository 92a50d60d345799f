"""The long jobs that a page can ask for. Each command checks what it is sent, and gives the job's order."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from bellyful.language.catalogues import ENGLISH, languages
from bellyful.language.messages import tr
from bellyful.long_jobs.orders import Draft, Measuring, Printing
from bellyful.service import library
from bellyful.service.blobs import Json
from bellyful.service.commands import Commands, Sender, Word
from bellyful.service.errors import Refusal, TooBig
from bellyful.service.shared import Shared

JOB_COMMANDS = Commands()


class Asking(NamedTuple):
    shared: Shared
    party: str

    async def draft(self, game: str, pack: Json, players: int | None, variants: list[str] | None) -> Draft:
        """Held to the limits on a new table's pack."""
        spec = library.find(game)
        count, chosen = spec.checked_players(players), spec.checked_variants(variants or ())
        checked = await self.shared.packs.admitted(spec.id, pack, self.party)
        return Draft(spec.id, await self.shared.packs.data_of(checked), count, chosen)


@JOB_COMMANDS.sent_by(Sender.ANYONE)
async def measure(
    asking: Asking,
    game: Word,
    pack: Json,
    games: Annotated[int, Field(ge=1)],
    players: int | None = None,
    variants: list[Word] | None = None,
    compare: bool = True,
) -> Measuring:
    if games > (most := asking.shared.limits.long_job_games):
        raise TooBig(tr("This server measures at most {most} games at a time.", most=f"{most:,}"))
    return Measuring(await asking.draft(game, pack, players, variants), compare, games)


@JOB_COMMANDS.sent_by(Sender.ANYONE)
async def print(
    asking: Asking,
    game: Word,
    pack: Json,
    players: int | None = None,
    variants: list[Word] | None = None,
    paper: Literal["a4", "letter"] = "a4",
    low_ink: bool = False,
    backs: bool = True,
    rules: bool = True,
    language: Word = ENGLISH,
) -> Printing:
    if language not in languages():
        raise Refusal(tr("The language must be one of {languages}.", languages=", ".join(languages())))
    return Printing(await asking.draft(game, pack, players, variants), paper, low_ink, backs, rules, language)
