"""This game's own figures for the balance report."""

from collections.abc import Mapping
from typing import ClassVar

from bellyful.games.grunt_growl_tear.rules import events
from bellyful.games.grunt_growl_tear.rules.questions import Act, PickMonster
from bellyful.games.grunt_growl_tear.rules.state import State
from bellyful.kit import Happening, Metrics, mark


class MonsterMetrics(Metrics[State]):
    """A Monster is taken when it is picked, and a limb when it is attached."""

    tallies: ClassVar[Mapping[type[Happening], str]] = {
        events.RoundBegan: mark("Rounds"),
        events.Attacked: mark("Close combats"),
        events.Shot: mark("Ranged combats"),
        events.Hit: mark("Blows landed"),
        events.Torn: mark("Limbs torn off"),
        events.Attached: mark("Limbs attached"),
        events.Advanced: mark("Steps forward"),
        events.Thrown: mark("Throws"),
        events.Escaped: mark("Escapes"),
        events.Pushed: mark("Pushes"),
        events.Rested: mark("Rests"),
    }
    taking = (PickMonster, Act)

    def turn_order(self, table: State) -> list[int]:
        return table.initiative.copy()
