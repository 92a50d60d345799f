"""One simulation: re-run the step, redeal what the searcher cannot see, walk the tree and play on."""

from __future__ import annotations

import math
from typing import Any, Final, final

from bellyful.bots.tree import Edge, Node, Trail, add_event, mixed
from bellyful.engine.play.policy import Heuristic, Policy
from bellyful.engine.play.position import NEVER, Answer, Position
from bellyful.engine.table.chance import Rng
from bellyful.engine.table.events import Event
from bellyful.engine.table.questions import Question
from bellyful.engine.table.redeal import Dealer
from bellyful.engine.table.table import IDLE, Driver, Table

STRAYS_ALLOWED: Final = 50  # redeals in a row


class Strayed(Exception):
    """In this redeal the rivals' unseen answers do not lead to the searcher's question."""


@final
class Simulation(Driver):
    """Plays from a position for one seat. The redeal is the one that `Match.resample` makes.

    Each seat's nodes are keyed by what that seat has seen since the root, so nobody's choice can depend on
    another's secret one, and each seat plays for its own win. Without a tree, the policy plays on from the root.
    """

    def __init__(self, position: Position, root: Question, policy: Policy, has_tree: bool = True) -> None:
        self.position = position
        self.has_tree = has_tree
        self.root = root
        self.policy = policy
        self.heuristic: Heuristic[Any] | None = policy if isinstance(policy, Heuristic) else None
        self.script = position.settled() + position.unshown(root.seat)
        self.nodes: dict[int, Node] = {}
        self.dealer: Dealer | None = None  # every run comes to the redeal by the same script

        self.spare: Table[Any] | None = None
        self.world = policy.rng.copy()  # the last run's
        self.is_dealt = False  # whether the dealer holds that world's deal
        self.dealing = policy.rng
        self.unused: list[Answer] = []
        self.told = 0
        self.path: list[Edge] = []
        self.trails: list[Trail] = []
        self.past_root = False
        self.decisions = 0

    def run(self, first: Edge, world: Rng) -> bool:
        """Try one root option in the world that this stream deals, and credit the result. False if it strays."""
        if not world.is_level_with(self.world):
            self.world = world.copy()
            self.is_dealt = False
        self.dealing = world.copy()
        self.policy.rng = self.dealing.fork()
        self.unused = self.script.copy()
        self.told = self.decisions = 0
        self.path = [first]
        self.past_root = False
        table = self.position.snapshot.table(self.spare)
        self.spare = None
        self.trails = [Trail(seat) for seat in range(table.players)]
        table.driver = self
        table.watched = True
        self._redeal(table)
        try:
            table.advance()
        except Strayed:
            return False
        if not self.past_root:
            return False
        heuristic = self.heuristic
        horizon = NEVER if heuristic is None else heuristic.horizon()
        while table.outcome is None and self.decisions < horizon:
            table.advance()
        table.driver = IDLE
        table.untold.clear()
        self.spare = table
        chances = chances_on(table, heuristic)
        for edge in self.path:
            edge.visits += 1
            edge.won += chances[edge.seat]
        return True

    def answer(self, table: Table[Any], question: Question) -> int:
        if not self.past_root:
            return self._on_the_way(table, question)
        if len(question.options) == 1:
            return question.options[0]
        self.decisions += 1
        favourite = self.policy.answer(table, question)
        return self._in_tree(table, question, favourite) if table.watched else favourite

    def _on_the_way(self, table: Table[Any], question: Question) -> int:
        for place in range(len(self.unused)):
            if self.unused[place].seat == question.seat:
                option = self.unused.pop(place).option
                if option not in question.options:
                    raise Strayed
                return option
        if question.seat != self.root.seat:
            return question.options[0] if len(question.options) == 1 else self.policy.answer(table, question)
        option = self.path[0].option
        if question.prompt != self.root.prompt or option not in question.options:
            raise Strayed
        self.past_root = True
        trail = self.trails[question.seat]
        trail.key = mixed(trail.key, option)
        if not self.has_tree:
            self._leave_tree(table)
        return option

    def _in_tree(self, table: Table[Any], question: Question, favourite: int) -> int:
        seat = question.seat
        offered = 0
        kind = len(question.prompt)
        for option in question.options:
            offered ^= mixed(mixed(kind, option), option)
        key: int = mixed(self.trails[seat].key, offered)
        node = self.nodes.get(key)
        if node is None:
            node = self.nodes[key] = Node(seat, question.options)
            if not table.in_secret:
                self._leave_tree(table)
        edge = node.select(favourite)
        if edge.option not in question.options:  # two information sets with one key
            return favourite
        self.path.append(edge)
        self.trails[seat].key = mixed(key, edge.option)
        return edge.option

    def reveal(self, table: Table[Any]) -> None:
        if self.past_root and self.path[-1].visits == 0 and len(self.path) > 1:
            self._leave_tree(table)

    def _leave_tree(self, table: Table[Any]) -> None:
        """The rest is a playout, with no events."""
        table.watched = False
        table.tracking = self.policy.reads_knowledge()

    def hear(self, table: Table[Any], event: Event) -> None:
        if self.past_root:
            add_event(self.trails, event)
            return
        self.told += 1
        if self.told > self.position.told:
            raise Strayed
        self._redeal(table)

    def _redeal(self, table: Table[Any]) -> None:
        self.position.redeal_due(table, self.told)
        if self.told == self.position.told:
            if self.dealer is None:
                self.dealer = Dealer(table, self.root.seat)
            if not self.is_dealt:
                self.dealer.deal(self.dealing)
                self.is_dealt = True
            self.dealer.lay_out(table)


def chances_on(table: Table[Any], heuristic: Heuristic[Any] | None) -> list[float]:
    """Each seat's share of the win, or its chance of it as the heuristic sees the table."""
    outcome = table.outcome
    chances = [0.0] * table.players
    if outcome is not None:
        for seat in outcome.winners:
            chances[seat] = 1.0 / len(outcome.winners)
    elif heuristic is not None:
        strengths = [heuristic.appraise(table, seat) for seat in range(table.players)]
        best = max(strengths)
        odds = [math.exp(strength - best) for strength in strengths]
        total = sum(odds)
        chances = [each / total for each in odds]
    return chances
