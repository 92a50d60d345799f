"""Setting a move against others that its seat could have made, by what that seat knew and nothing else."""

from collections.abc import Iterator
from time import monotonic
from typing import NamedTuple

from bellyful.bots.lookahead import Lookahead, Prospect
from bellyful.bots.review.story import Line, Move, Pick
from bellyful.bots.trained import player_for, usable_weights
from bellyful.engine.play.position import Position, Rerun
from bellyful.engine.play.setup import GameSetup
from bellyful.engine.table.chance import seeded
from bellyful.engine.table.questions import Question
from bellyful.stepwise import Work

MOST_RIVALS = 3  # other moves that one is set against
LONGEST_LINE = 20
FEWEST_REDEALS = 2  # however short the time
GLANCE, SCRUTINY = 48, 400  # redeals at most: to find the suspects, and then to judge each

# A mistake's cost must pass the judge's own error by so many standard errors. Six suspects that are all
# no worse than that error then give a false alarm in one review of twenty.
MOST_SUSPECTS, CONFIDENCE = 6, 2.4
JUDGES_ERROR, STAND_INS_ERROR = 0.03, 0.08
FAIR_HEARING = 12  # redeals, before which a suspect is neither dropped nor found to be a mistake


class Gap(NamedTuple):
    """How much better another move does, in the mover's chance of winning."""

    size: float
    error: float  # its standard error
    chance: float  # after the move that was made
    otherwise: float  # and after the other


class Judge:
    def __init__(self, game: GameSetup) -> None:
        self._player = player_for(game, seeded(0))
        self._error = STAND_INS_ERROR if usable_weights(game) is None else JUDGES_ERROR

    def rivals(self, move: Move) -> list[Line]:
        """Other whole moves, the trained player's own first. There are none if it would have done the same."""
        forks: list[tuple[bool, float, int, int]] = []
        agreed = True
        for place, pick in enumerate(move.line):
            if pick.forced:
                continue
            rated = self._rated(pick.position, pick.question)
            best = rated[0]
            differs = not any(each.option == pick.option and each.rating == best.rating for each in rated)
            forks += [
                (not (agreed and differs and each is best), best.rating - each.rating, place, each.option)
                for each in rated
                if each.option != pick.option
            ]
            agreed &= not differs
        if agreed:
            return []
        return [self._forked(move.line, place, option) for *_, place, option in sorted(forks)[:MOST_RIVALS]]

    def glance(self, move: Move, rivals: list[Line], seconds: float) -> Work[list[Gap]]:
        """A rough gap for the first rival, and for as many more as there is time for."""
        deadline, gaps = monotonic() + seconds, list[Gap]()
        made = self._trial(move, move.line, "glance")
        for line in rivals:
            other = self._trial(move, line, "glance")
            for redeal in range(GLANCE):
                if redeal >= FEWEST_REDEALS and monotonic() > deadline:
                    return gaps or [other.gap_over(made)]
                if not gaps:
                    yield from made.again()
                yield from other.again()
            gaps.append(other.gap_over(made))
        return gaps

    def verdict(self, move: Move, rival: Line, seconds: float) -> Work[Gap | None]:
        """The gap, if the move was a mistake. Its redeals are fresh, so the luck that made it a suspect is gone."""
        deadline = monotonic() + seconds
        made, other = self._trial(move, move.line, "verdict"), self._trial(move, rival, "verdict")
        for redeals in range(1, SCRUTINY + 1):
            yield from made.again()
            yield from other.again()
            if redeals % FAIR_HEARING == 0:
                gap = other.gap_over(made)
                if gap.size + gap.error < self._error:
                    return None
            if monotonic() > deadline:
                break
        gap = other.gap_over(made)
        return gap if redeals >= FAIR_HEARING and gap.size - CONFIDENCE * gap.error > self._error else None

    def variance(self, gap: Gap) -> float:
        """Of its size: from the redeals, and from the judge's own error, which may be all there is to a small gap."""
        return gap.error**2 + min(abs(gap.size), self._error) ** 2

    def suspicion(self, gap: Gap) -> float:
        """Above 0 if it is worth a verdict. The noisier a gap, the less of it is believed."""
        usual = 4 * JUDGES_ERROR  # the cost of a mistake
        return gap.size * usual**2 / (usual**2 + gap.error**2) - self._error * 2 / 3

    def _rated(self, position: Position, question: Question) -> list[Prospect]:
        self._player.rng = seeded(0)  # so that a stand-in breaks a tie the same way each time
        prospects = Lookahead(position, question, self._player, seeded(0)).prospects
        position.give_up_table()  # a story has too many positions for each to keep one
        return prospects

    def _forked(self, line: Line, place: int, option: int) -> Line:
        """The line with another answer at that place, finished as the trained player would."""
        forked = [*line[:place], line[place]._replace(option=option)]
        while len(forked) < LONGEST_LINE:
            last = forked[-1]
            rerun = Rerun(last.position.told, False)
            rerun.last = 1  # anything that is told ends the move
            after = rerun.play(last.position, last.question.seat, last.option)
            if (question := last.leads_straight_to(after)) is None:
                break
            options = question.options
            best = options[0] if len(options) == 1 else self._rated(after, question)[0].option
            forked.append(Pick(after, question, best))
        return forked

    def _trial(self, move: Move, line: Line, purpose: str) -> "_Trial":
        """All of a move's trials have the same redeals, whose seed has nothing to do with the game's."""
        position, question, option = line[-1]
        lookahead = Lookahead(position, question, self._player, seeded(move.number, f"{purpose} {move.seat}"))
        position.give_up_table()
        return _Trial(lookahead, next(each for each in lookahead.prospects if each.option == option))


class _Trial(NamedTuple):
    lookahead: Lookahead
    prospect: Prospect

    def again(self) -> Iterator[None]:
        return self.lookahead.try_out([self.prospect])

    def gap_over(self, made: "_Trial") -> Gap:
        chance = made.prospect.chance()
        if not (self.prospect.results and made.prospect.results):  # no redeal would do
            return Gap(0.0, 0.0, chance, chance)
        return Gap(*self.prospect.lead_over(made.prospect), chance, self.prospect.chance())
