"""What a move does to a gut, in words. Each is tried on a copy of the table, and the two are compared."""

from bellyful.games.gut_check.rules.cards import BENEFICIALS, FOODS, Face, GutCard
from bellyful.games.gut_check.rules.infections import cure
from bellyful.games.gut_check.rules.microbes import remove
from bellyful.games.gut_check.rules.state import State
from bellyful.games.gut_check.text.outlook import at_next_checkup, at_turns_end, rehearsal, turning
from bellyful.kit import Voice, Zone, sentence, tr


class Trial:
    """`played` leaves the active player's hand and is paid for, if it is still there: both bear on the forecast."""

    def __init__(self, table: State, played: GutCard | None = None) -> None:
        self.before = table
        self.after = rehearsal(table)
        hand = self.after.hands[table.active]
        if played is not None and played in hand.cards:
            self.after.move(played, hand, self.after.discards)
            self.after.health[table.active] -= played.face.cost

    def put(self, card: GutCard, zone: Zone[Face]) -> "Trial":
        self.after.move(card, self._where(card), self.after.zones[zone.index])
        self.after.count_afresh()
        cure(self.after, zone.seat)
        return self

    def remove(self, microbe: GutCard) -> "Trial":
        remove(self.after, microbe, self._where(microbe))
        return self

    def _where(self, card: GutCard) -> Zone[Face]:
        return next(zone for zone in self.after.zones if card in zone.cards)

    def for_host(self, host: int, say: Voice) -> str:
        before, after = self.before, self.after
        sentences = [sentence(self._checkup(host, say))]
        cured = {
            card.kind: card
            for card in before.infections[host].cards
            if card not in after.infections[host].cards
        }
        sentences += [say("It cures {infection}.", infection=card) for card in cured.values()]
        banned = after.bans(host) & ~before.bans(host)
        if banned & FOODS:
            sentences.append(say("It blocks {who}'s foods.", who=host))
        if banned & BENEFICIALS:
            sentences.append(say("It blocks {who}'s Beneficials.", who=host))
        already, coming = (turning(each, at_turns_end(each), host, say) for each in (before, after))
        return " ".join([*sentences, *(each for each in coming if each not in already)])

    def _checkup(self, host: int, say: Voice) -> str:
        now, then = at_next_checkup(self.before), at_next_checkup(self.after)
        old, new = f"{now.forecast(host):+d}", f"{then.forecast(host):+d}"
        if old == new:
            return say("{who}'s next Checkup stays at {score}.", who=host, score=new)
        change = say("{who}'s next Checkup goes from {old} to {new}.", who=host, old=old, new=new)
        if then.health_after_checkup(host) > 0:
            return change
        was_safe = now.health_after_checkup(host) > 0
        return " ".join([change, tr("That is fatal.") if was_safe else tr("That is still fatal.")])
