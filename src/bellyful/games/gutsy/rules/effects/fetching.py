"""The actions that fetch another card to hold or to use: from the draw pile, the discards or your Gut.

They nest by recursion, which compiled code does not check. Each level locks a card of a Gut or one of
`MOST_BORROWED_ROGUES`, or leads only to such a level, so no pack can make it deep.
"""

from typing import ClassVar, Final, final

from bellyful.games.gutsy.rules.box import GutsyBox
from bellyful.games.gutsy.rules.cards import EVENT, MICROBE, PATHOGEN, GutsyCard
from bellyful.games.gutsy.rules.drawing import carry_out, discard, discard_one, draw_card
from bellyful.games.gutsy.rules.effects.base import Action, action_of, foretold
from bellyful.games.gutsy.rules.effects.foretelling import either, named
from bellyful.games.gutsy.rules.effects.worth import USELESS, Worth, hand_worth
from bellyful.games.gutsy.rules.events import Borrowed, Took, Unearthed
from bellyful.games.gutsy.rules.guts import infect
from bellyful.games.gutsy.rules.legality import can_play, can_use, ways_to_play
from bellyful.games.gutsy.rules.plan import Plan
from bellyful.games.gutsy.rules.playing import build, declare_action, declare_trigger, play_from_hand, trigger
from bellyful.games.gutsy.rules.questions import Borrow, How, Search
from bellyful.games.gutsy.rules.state import State
from bellyful.kit import Amount, OneOf, Voice, Word, kinds_of, pack_text, tr, trn

MOST_BORROWED_ROGUES: Final = 3
"""At once (GUT-R40). Only the size of the discards would otherwise bound how deep their actions nest."""

# The bits of `tried`. Whatever one of these reaches through a second of its own kind, it also reaches directly.
_ROGUE: Final = 1
_TRANSFER: Final = 2


@final
class Travel(Action):
    """Weekend Travel and Journey Abroad (GUT-38, GUT-39, GUT-R15)."""

    word: ClassVar[Word] = Word(
        "travel",
        "Microbe: draw cards, perhaps play one, then discard one.",
        {
            "draw": Amount("How many cards you draw.", 1, 9),
            "play": OneOf("Whether you play a card before discarding.", ("yes", "no"), "no"),
        },
    )

    def __init__(self, draw: int, play: str) -> None:
        self.draws = draw
        self.plays = play == "yes"

    def text(self, rules: GutsyBox) -> str:
        if self.plays:
            return trn(
                "Draw {count} card, play one, then discard one.",
                "Draw {count} cards, play one, then discard one.",
                self.draws,
            )
        return trn(
            "Draw {count} card, then discard one.", "Draw {count} cards, then discard one.", self.draws
        )

    def gist(self) -> str:
        if self.plays:
            return tr("Draw {cards}, play 1, discard 1", cards=self.draws)
        return tr("Draw {cards}, discard 1", cards=self.draws)

    def perform(self, table: State, seat: int, plan: Plan) -> None:
        for _ in range(self.draws):
            draw_card(table, seat)
        if self.plays:
            play_from_hand(table, seat, may_discard=False)
        if table.hands[seat].size() > 0:
            discard_one(table, seat, plan.microbe)

    def worth(self, table: State, seat: int, microbe: GutsyCard) -> Worth:
        return self.draws * 2 + (5 if self.plays else 0)


class Searching(Action):
    """An action that is worth as much as the best discard."""

    def worth(self, table: State, seat: int, microbe: GutsyCard) -> Worth:
        best: Worth = USELESS
        for card in table.discards.cards:
            best = max(best, self.discard_worth(table, seat, card))
        return best


@final
class TakeDiscard(Searching):
    """Scientist (GUT-40, GUT-R17)."""

    word: ClassVar[Word] = Word("take_discard", "Microbe: take a discard into your Hand.")

    def text(self, rules: GutsyBox) -> str:
        return tr("Take any discard but an Event into your Hand.")

    def gist(self) -> str:
        return tr("Take a discard")

    def can_perform(self, table: State, seat: int, tried: int) -> bool:
        return table.has_free(table.discards, ~EVENT)

    def declare(self, table: State, seat: int, plan: Plan) -> None:
        plan.cards.append(table.choose_card(seat, Search(plan.microbe), table.free(table.discards, ~EVENT)))

    def perform(self, table: State, seat: int, plan: Plan) -> None:
        table.take_from_discards(plan.cards[0], table.hands[seat])
        table.tell(Took(seat, plan.cards[0]))

    def foretell(self, table: State, seat: int, say: Voice) -> str:
        card = named(table.free(table.discards, ~EVENT), tr("a card"))
        return tr("You take {card} from the discards into your Hand.", card=card)

    def discard_worth(self, table: State, seat: int, card: GutsyCard) -> Worth:
        if card.group == EVENT:
            return super().discard_worth(table, seat, card)
        if table.hands[seat].count(card.kind) > 0:
            return 0
        return hand_worth(table, seat, card) * 3 // 4


@final
class PlayDiscard(Searching):
    """Rogue Scientist (GUT-41, GUT-R16)."""

    word: ClassVar[Word] = Word("play_discard", "Microbe: play a discard at once.")

    def text(self, rules: GutsyBox) -> str:
        if rules.rogue_borrows:
            return tr("Use a discarded Microbe's action, or play a discarded Event or Pathogen.")
        return tr("Choose a discard and play it now.")

    def gist(self) -> str:
        return tr("Play a discard")

    def can_perform(self, table: State, seat: int, tried: int) -> bool:
        return tried & _ROGUE == 0 and len(_playable_discards(table, seat, tried | _ROGUE, 1)) > 0

    def choices(self, table: State, seat: int) -> list[GutsyCard]:
        at_limit = table.rules.rogue_borrows and _borrowed_rogues(table) >= MOST_BORROWED_ROGUES
        return _playable_discards(table, seat, _ROGUE if at_limit else 0)

    def foretell(self, table: State, seat: int, say: Voice) -> str:
        choices = self.choices(table, seat)
        if len(choices) == 1:
            return say("You play {card} from the discards.", card=choices[0])
        return self.text(table.rules)

    def declare(self, table: State, seat: int, plan: Plan) -> None:
        card = table.choose_card(seat, Search(plan.microbe), self.choices(table, seat))
        plan.cards.append(card)
        if card.group != MICROBE:
            return
        if table.rules.rogue_borrows:
            plan.inner = declare_action(table, seat, card, seat)
            return
        way = table.choose(seat, How(card), ways_to_play(table, seat, card))
        if way != table.rules.build:
            plan.inner = declare_trigger(table, seat, card, way)

    def perform(self, table: State, seat: int, plan: Plan) -> None:
        card = plan.cards[0]
        table.take_from_discards(card, table.played)
        table.tell(Unearthed(seat, card))
        if card.group == EVENT:
            carry_out(table, seat, card, table.played)
        elif card.group == PATHOGEN:
            infect(table, seat, card, table.played)
        elif table.rules.rogue_borrows:
            _borrow(table, seat, plan)
            table.used.append(card.kind)
            discard(table, seat, card, table.played)
        elif plan.inner is None:
            build(table, seat, card, table.played)
        else:
            trigger(table, seat, card, plan.inner)


def _borrowed_rogues(table: State) -> int:
    """They lie in the discards while they are declared, and in `played` while they act."""
    cards = table.discards.cards + table.played.cards
    return len(
        [card for card in cards if isinstance(card.face.effect, PlayDiscard) and not table.is_free(card)]
    )


def _playable_discards(table: State, seat: int, tried: int, most: int = -1) -> list[GutsyCard]:
    """One copy of each. Like cards are tried once, or the search would take the cube of a long pile."""
    playable: list[GutsyCard] = []
    kinds: set[int] = set()
    verdicts: dict[int, bool] = {}
    for card in table.discards.cards:
        if card.kind not in kinds and table.is_free(card):
            kinds.add(card.kind)
            likeness = _likeness(table, card)
            if likeness not in verdicts:
                verdicts[likeness] = _can_play_discard(table, seat, card, tried)
            if verdicts[likeness] and not _is_borrowed_out(table, card):
                playable.append(card)
                if len(playable) == most:
                    break
    return playable


def _likeness(table: State, card: GutsyCard) -> int:
    """All that `_can_play_discard` can tell about a card, as one number."""
    face = card.face
    if card.group != MICROBE:
        return -card.group
    if table.rules.rogue_borrows:
        return face.effect_number << 1 | int(face.rare)
    return face.phylum


def _can_play_discard(table: State, seat: int, card: GutsyCard, tried: int) -> bool:
    """GUT-R16."""
    if card.group == PATHOGEN:
        return table.can_be_infected(seat)
    if card.group == MICROBE and table.rules.rogue_borrows:
        return can_use(table, seat, card, tried)
    return card.group == EVENT or can_play(table, seat, card, tried)


def _is_borrowed_out(table: State, card: GutsyCard) -> bool:
    """Each discarded Microbe can be borrowed once in a turn (GUT-R16)."""
    times = table.times_used(card) if card.group == MICROBE else 0
    return times > 0 and times >= table.discards.count(card.kind)


@final
class GeneTransfer(Action):
    """Horizontal Gene Transfer (GUT-42)."""

    word: ClassVar[Word] = Word("gene_transfer", "Microbe: perform the action of another card in your Gut.")

    def text(self, rules: GutsyBox) -> str:
        return tr("Use the action of another Microbe in your Gut. That Microbe stays.")

    def gist(self) -> str:
        return tr("Borrow an action")

    def can_perform(self, table: State, seat: int, tried: int) -> bool:
        return tried & _TRANSFER == 0 and any(
            _can_lend(table, seat, card, tried | _TRANSFER) for card in table.guts[seat].cards
        )

    def declare(self, table: State, seat: int, plan: Plan) -> None:
        lender = table.choose_card(seat, Borrow(plan.microbe), _lenders(table, seat))
        plan.inner = declare_action(table, seat, lender, seat)

    def foretell(self, table: State, seat: int, say: Voice) -> str:
        lenders = _lenders(table, seat)
        borrows = tr("You borrow {action}.", action=either([pack_text(card.face.title) for card in lenders]))
        if len(kinds_of(lenders)) > 1:
            return borrows
        return " ".join([borrows, foretold(table, seat, lenders[0], say)])

    def perform(self, table: State, seat: int, plan: Plan) -> None:
        _borrow(table, seat, plan)

    def worth(self, table: State, seat: int, microbe: GutsyCard) -> Worth:
        best: Worth = USELESS
        for card in table.guts[seat].cards:
            if not isinstance(card.face.effect, GeneTransfer) and _can_lend(table, seat, card, 0):
                best = max(best, action_of(card).worth(table, seat, card))
        return best


def _lenders(table: State, seat: int) -> list[GutsyCard]:
    return [card for card in table.guts[seat].cards if _can_lend(table, seat, card, 0)]


def _can_lend(table: State, seat: int, card: GutsyCard, tried: int) -> bool:
    return card.group == MICROBE and can_use(table, seat, card, tried)


def _borrow(table: State, seat: int, plan: Plan) -> None:
    """Perform the inner action, whose card stays where it is (GUT-R18)."""
    inner = plan.inner
    assert inner is not None
    lender = inner.microbe
    table.lock(lender)
    table.tell(Borrowed(seat, lender, borrower=plan.microbe))
    action_of(lender).perform(table, seat, inner)
    table.unlock(lender)


EFFECTS: Final = [Travel, TakeDiscard, PlayDiscard, GeneTransfer]
