"""The three columns of powers: the words that each takes, their riders, and what makes no sense together."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial
from typing import cast

from bellyful.games.guts_of_glory.play import GloryPlay
from bellyful.games.guts_of_glory.rules.added import Added
from bellyful.games.guts_of_glory.rules.cards import DOUBLE_ITSELF, FOOD, Face, LastPower, Power, SwallowPower
from bellyful.games.guts_of_glory.rules.conditions import CONDITIONS
from bellyful.games.guts_of_glory.rules.glory_powers import GLORY_POWERS
from bellyful.games.guts_of_glory.rules.last_powers import LAST_POWERS
from bellyful.games.guts_of_glory.rules.moments import IN_PASSING, MOMENTS, ON_OWN_TURN
from bellyful.games.guts_of_glory.rules.mouth_powers import MOUTH_POWERS, ImmuneToSpews
from bellyful.games.guts_of_glory.rules.swallow_powers import SWALLOW_POWERS
from bellyful.kit import Effect, OneOf, Vocabulary, Word
from bellyful.kit.effects import OpenVocabulary

_IF = {"if": OneOf("What must be true for it to work.", ("always", *CONDITIONS), "always", rider=True)}
_WHEN = {"when": OneOf("What sets it off.", (*MOMENTS, "swallowed"), rider=True)}

_ONE_OFF = [*GLORY_POWERS, *SWALLOW_POWERS]
_POWERS: dict[str, type[Power]] = {
    power.word.name: power for power in (*MOUTH_POWERS, *_ONE_OFF, *LAST_POWERS)
}


def _with(word: Word, riders: dict[str, OneOf]) -> Word:
    return replace(word, parameters={**word.parameters, **riders})


def _lasting(power: type[Power]) -> Word:
    """The others are kept as running totals, which no condition could follow."""
    return _with(power.word, _IF) if power is ImmuneToSpews else power.word


_DEEDS = Vocabulary(*(_with(power.word, _IF) for power in _ONE_OFF))
MOUTH = OpenVocabulary(
    "guts-of-glory",
    *map(_lasting, MOUTH_POWERS),
    *(_with(power.word, _WHEN | _IF) for power in _ONE_OFF),
    riders=_WHEN | _IF,
)
SWALLOW = OpenVocabulary(
    "guts-of-glory",
    *_DEEDS.words.values(),
    *(_with(power.word, _IF) for power in LAST_POWERS),
    riders=_IF,
    implied={"when": "swallowed"},
)
NEXT_TURN = OpenVocabulary(
    "guts-of-glory",
    *(_lasting(power) for power in MOUTH_POWERS if not power.needs_chewing),
    *_DEEDS.words.values(),
    riders=_IF,
    implied={"when": "turn_start"},
)


@lru_cache(maxsize=256)
def deeds_of(text: str) -> list[SwallowPower]:
    """The game's own one-off powers, on no card."""
    return [cast(SwallowPower, _power(effect)) for effect in _DEEDS.parse(text)]


def powers_of(mouth: str, swallow: str, next_turn: str) -> tuple[list[Power], list[Power], list[Power]]:
    """From a row's three cells. A power in the first with `when=swallowed` goes to the head of the second."""
    written = MOUTH.parse(mouth)
    moved = [effect for effect in written if effect.values.get("when") == "swallowed"]
    return (
        [_power(effect) for effect in written if effect not in moved],
        [_power(effect) for effect in moved + SWALLOW.parse(swallow)],
        [_power(effect) for effect in NEXT_TURN.parse(next_turn)],
    )


def _power(effect: Effect) -> Power:
    if effect.name in _POWERS:
        power = _POWERS[effect.name](effect)
    else:
        power = Added(SWALLOW.guest(effect), partial(GloryPlay, deeds_of))
    power.moment = MOMENTS.get(str(effect.values.get("when")))
    power.condition = CONDITIONS.get(str(effect.values.get("if")))
    # A trained player must not take it for the plain power, which it knows.
    riders = [effect.values.get(rider, "swallowed") for rider in ("who", "from", "when", "if")]
    power.feature = " ".join([effect.name, *(str(rider) for rider in riders if rider != "swallowed")])
    return power


def mistakes_in(face: Face) -> Iterator[tuple[str, str]]:
    """Each with its column."""
    for power in face.swallow:
        if isinstance(power, LastPower):
            if power is not face.swallow[-1]:
                yield "swallow", f"{power.word.name} decides where the card goes, so it must come last."
            if face.next_turn:
                yield "next_turn", f"A card with {power.word.name} cannot also wait for the next turn."
    if face.through_next_turn[DOUBLE_ITSELF]:
        yield "next_turn", "A swallowed card cannot be chewed. Use double_chew on foods, condiments or all."
    for power in face.mouth:
        moment = power.moment.bit if power.moment else 0
        if moment & ON_OWN_TURN:
            yield from _settled(
                power, "mouth", "That moment comes only on your turn", "own_turn", "out_of_turn"
            )
        if face.type == FOOD and not moment & IN_PASSING:
            yield from _settled(power, "mouth", "This card is a Food in your mouth", None, "no_foods")
    for power in face.next_turn:
        yield from _settled(power, "next_turn", "This works only on your turn", "own_turn", "out_of_turn")
        yield from _settled(power, "next_turn", "A waiting card has no Glory cards", None, "glory_card")


def _settled(
    power: Power, column: str, why: str, always: str | None, never: str
) -> Iterator[tuple[str, str]]:
    if always and power.condition is CONDITIONS[always]:
        yield column, f"{why}, so if={always} is always true. Leave it out."
    if power.condition is CONDITIONS[never]:
        yield column, f"{why}, so if={never} is never true. Choose another condition."
