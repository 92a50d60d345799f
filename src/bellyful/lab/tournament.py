"""A tournament's games. Each pairing plays each of its deals in every seating."""

import hashlib
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, replace

from bellyful.bots.registry import bot
from bellyful.engine.errors import BellyfulError
from bellyful.engine.play.game import Game
from bellyful.engine.play.playout import Played, play_out
from bellyful.lab.schedule import Pair, entrants
from bellyful.lab.seating import Checked, blaming, described
from bellyful.lab.series import Series, share
from bellyful.lab.tally import Tally

# Bots that run inside the rules cannot be timed there. One deal in this many is also played through a match.
TIMED_EVERY = 200


@dataclass(frozen=True)
class Pairing:
    bots: Pair
    series: Series
    deals: int

    def play(self, deals: range, tally: Tally) -> None:
        series = self.series
        lineups = _seatings(series)
        quick = all(map(series.is_quick, self.bots))
        last: Played | None = None
        for deal in deals:
            won = 0.0
            for lineup in lineups:
                if not quick or deal % TIMED_EVERY == 0:
                    played = self._timed(deal, lineup, tally)
                if quick:
                    played = last = play_out(
                        series.game, series.seed_of(deal), series.seated(deal, lineup), after=last
                    )
                outcome = played.outcome
                # A game that nobody wins is a draw.
                won += 0.5 * (not outcome.winners)
                won += sum(share(outcome, seat) for seat, name in enumerate(lineup) if name == self.bots[0])
                tally.counts["truncated",] += outcome.truncated
            tally.observe(self.bots, won / len(lineups))

    def _timed(self, deal: int, lineup: tuple[str, ...], tally: Tally) -> Played:
        series = self.series
        bots = [Checked(name, each) for name, each in zip(lineup, series.seated(deal, lineup), strict=True)]
        played = play_out(series.game, series.seed_of(deal), bots)
        for each in bots:
            tally.counts["choices", each.name] += each.choices
            tally.counts["nanoseconds", each.name] += each.nanoseconds
        return played


def _seatings(series: Series) -> list[tuple[str, ...]]:
    """Two at an even table. At an odd one, each bot also takes its turn at having the spare seat."""
    return sorted({tuple(series.lineup(number)) for number in range(series.period)})


@dataclass(frozen=True)
class Tournament:
    """Its games are numbered so that all the pairings advance together, and a stopped run is a small tournament."""

    pairings: tuple[Pairing, ...]
    seed: int

    @classmethod
    def of(cls, game: Game, meetings: Mapping[Pair, int], seed: int) -> "Tournament":
        for name in entrants(meetings):
            try:
                bot(name, 0)
            except BellyfulError:
                raise
            except Exception as error:
                raise BellyfulError(f"The bot {name} could not be made: {described(error)}.") from None
        common = Series.of(game, next(iter(meetings)), seed)
        step = len(_seatings(common))
        pairings = []
        for pair, games in meetings.items():
            # Deals of its own keep a pairing's luck independent of the others', and of who else takes part.
            names = tuple(sorted(pair))
            digest = hashlib.sha256(ascii((seed, names)).encode()).digest()
            series = replace(common, bots=names, seed=int.from_bytes(digest[:8]))
            pairings.append(Pairing(pair, series, -(-games // step)))
        return cls(tuple(pairings), seed)

    @property
    def series(self) -> Series:
        """For what the pairings share: the game and its setup."""
        return self.pairings[0].series

    @property
    def games_a_deal(self) -> int:
        return len(_seatings(self.series))

    @property
    def games(self) -> int:
        return self.games_a_deal * sum(pairing.deals for pairing in self.pairings)

    def prepare(self) -> None:
        self.series.seated(0, entrants(pairing.bots for pairing in self.pairings))
        _ = self.series.game

    def play(self, numbers: range) -> Tally:
        """The range must hold whole deals."""
        tally, step = Tally(), self.games_a_deal
        starts, stops = self._dealt(numbers.start // step), self._dealt(numbers.stop // step)
        for pairing, start, stop in zip(self.pairings, starts, stops, strict=True):
            if start < stop:
                with blaming(pairing.bots):
                    pairing.play(range(start, stop), tally)
        return tally

    def _dealt(self, deals: int) -> list[int]:
        """How many of the tournament's first `deals` are each pairing's."""
        rounds = max(pairing.deals for pairing in self.pairings)

        def after(done: int) -> list[int]:
            return [-(-done * pairing.deals // rounds) for pairing in self.pairings]

        done = bisect_right(range(rounds + 1), deals, key=lambda done: sum(after(done))) - 1
        counts = after(done)
        spare = deals - sum(counts)
        for index, count in enumerate(after(done + 1)):
            if spare and count > counts[index]:
                counts[index] = count
                spare -= 1
        return counts
