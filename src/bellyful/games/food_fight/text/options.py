"""Food Fight's options in words: a label that says what is done, and a detail that says what comes of it."""

from typing import TypedDict

from bellyful.games.food_fight.rules.cards import FightCard
from bellyful.games.food_fight.rules.effects import effect_of
from bellyful.games.food_fight.rules.questions import AimSplat, Discard, Pass, Place, Play, Throw, Unplayable
from bellyful.games.food_fight.rules.splatting import splat_victim, wrecked_by
from bellyful.games.food_fight.rules.state import State
from bellyful.kit import Json, Question, Voice, pointing, tr, trc, trn


class FightOption(TypedDict, total=False):
    verb: str
    """What touching its player does, in a word or two."""


def option(table: State, question: Question, way: int, say: Voice) -> Json:
    seat, rules = question.seat, table.rules
    match question:
        case Play():
            label, detail = _playing(table, seat, rules.kinds[way], say)
            return pointing(label, table.hands[seat], rules.kinds[way], detail=detail)
        case Throw(food=food):
            target = rules.seats.number(way)
            label, detail = say("Throw at {whom}", whom=target), _throwing(table, target, food)
            return pointing(label, seat=target, verb=trc("food fight", "Throw"), detail=detail)
        case Place(gear=gear):
            label, detail = say("Set up {card}", card=gear), _placing(table, seat, gear)
            return pointing(label, seat=seat, verb=trc("food fight", "Set up"), detail=detail)
        case AimSplat():
            return _splat_option(table, splat_victim(table, seat, way), way, say)
        case Unplayable():
            label = say("Discard them") if table.hands[seat].size() > 1 else say("Discard it")
            return pointing(label, table.discards, detail=tr("Nothing happens, and your turn ends."))
        case Discard():
            return pointing(say("Discard {card}", card=rules.kinds[way]), table.hands[seat], rules.kinds[way])
        case Pass():
            return pointing(say("Pass"), detail=tr("Nothing happens, and your turn ends."))
    raise LookupError(question.prompt)


def _playing(table: State, seat: int, card: FightCard, say: Voice) -> tuple[str, str]:
    """For a card that is chosen before the way to play it is. With only one way, choosing it settles that too."""
    effect = effect_of(card)
    ways = effect.ways(table, seat, card)
    match effect.question(card):
        case Place():
            return say("Set up {card}", card=card), _placing(table, seat, card)
        case Throw() if len(ways) == 1:
            target = table.rules.seats.number(ways[0])
            return say("Throw {card} at {whom}", card=card, whom=target), _throwing(table, target, card)
        case Throw():
            detail = trn(
                "{count} hit. You choose at whom.", "{count} hits. You choose at whom.", card.face.hits
            )
            return say("Throw {card}", card=card), detail
        case AimSplat() if len(ways) == 1:
            victim = splat_victim(table, seat, ways[0])
            wrecked = wrecked_by(table, victim, ways[0])
            if wrecked is None:
                return say("Use {card} to skip {whom}'s turn", card=card, whom=victim), _skipping(table)
            label = say("Use {card} to wreck {whom}'s {gear}", card=card, whom=victim, gear=wrecked)
            return label, _wrecking(table, victim, wrecked)
        case AimSplat():
            return say("Throw {card}", card=card), splat_choice(table, seat, ways)
    return say("Play {card}", card=card), effect.text(card.face, table.rules)


def _throwing(table: State, target: int, food: FightCard) -> str:
    cover, limit = table.cover[target], table.rules.hit_limit
    through = food.face.hits - cover
    if through < 0:
        return tr("Blocked. Their protection drops to {left}.", left=-through)
    if through == 0:
        return tr("Blocked, but it ends their protection.")
    if table.is_immune(target, food):
        return tr("It ends their protection, but cannot hit them again.")
    total = table.hits[target] + through
    if total >= limit:
        return (
            tr("It knocks them out, and you win!") if table.players_in() == 2 else tr("It knocks them out!")
        )
    if cover > 0:
        return tr("It ends their protection, and hits: {total} of {limit}.", total=total, limit=limit)
    return tr("It hits: {total} of {limit}.", total=total, limit=limit)


def _placing(table: State, seat: int, gear: FightCard) -> str:
    face, sentences = gear.face, []
    if face.draws > 1:
        sentences.append(tr("From next turn you draw {cards} cards and play one.", cards=face.draws))
    if face.stops > 0:
        sentences.append(tr("Your protection goes up to {total}.", total=table.cover[seat] + face.stops))
    return " ".join(sentences) or tr("It does nothing for you.")


def splat_choice(table: State, seat: int, ways: list[int]) -> str:
    skips = [wrecked_by(table, splat_victim(table, seat, way), way) is None for way in ways]
    if all(skips):
        return tr("Make a player lose a turn.")
    return tr("Wreck a card, or take another turn.") if any(skips) else tr("Choose what to wreck.")


def _splat_option(table: State, victim: int, way: int, say: Voice) -> Json:
    wrecked = wrecked_by(table, victim, way)
    if wrecked is None:
        label = say("Skip {whom}'s turn", whom=victim)
        return pointing(label, seat=victim, verb=trc("food fight", "Skip"), detail=_skipping(table))
    label, detail = say("Wreck {whom}'s {gear}", whom=victim, gear=wrecked), _wrecking(table, victim, wrecked)
    if table.rules.duel:
        return pointing(label, table.place_for(victim, wrecked), wrecked, detail=detail)
    return pointing(label, seat=victim, verb=trc("food fight", "Wreck"), detail=detail)


def _skipping(table: State) -> str:
    return tr("You go again.") if table.players_in() == 2 else tr("They lose their next turn.")


def _wrecking(table: State, victim: int, gear: FightCard) -> str:
    sentences = []
    if gear.face.draws > 1:
        sentences.append(tr("They go back to drawing one card."))
    if strength := table.strength(gear):
        sentences.append(tr("Their protection drops to {left}.", left=table.cover[victim] - strength))
    return " ".join(sentences) or tr("It was doing nothing for them.")
