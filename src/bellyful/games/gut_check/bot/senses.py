"""What Gut Check's trained player notices."""

from typing import final

from mypy_extensions import i64

from bellyful.games.gut_check.bot.worth import keep_worth, play_worth, target_worth
from bellyful.games.gut_check.rules.cards import BENEFICIALS, FOODS, GOOD, MICROBE, Face, GutCard
from bellyful.games.gut_check.rules.questions import Act, Discard, Place, Search, Switch, Target
from bellyful.games.gut_check.rules.stakes import Stakes
from bellyful.games.gut_check.rules.state import State
from bellyful.games.gut_check.rules.worth import microbe_worth, weigh_up
from bellyful.kit import NOBODY, Question, Zone
from bellyful.kit.learning import Notes, Senses


@final
class GutCheckSenses(Senses[State]):
    def __init__(self) -> None:
        self.stakes = Stakes()
        self.rival_seat = NOBODY
        self.poorest: i64 = 0  # the worth of the hand's least useful card

    def player(self, table: State, seat: int, notes: Notes) -> None:
        if not table.alive(seat):
            notes.flag("dead")
            return
        health: i64 = table.health[seat]
        forecast: i64 = table.forecast(seat)
        notes.put("health", health)
        notes.put("frailty", max(0, 5 - health))
        notes.put("forecast", forecast)
        notes.put("checkups_to_come", forecast * (table.checkups_left() + 1) // 2)
        notes.put("peril", max(0, 4 - health - forecast))
        notes.put("helpers", table.good[seat].size())
        notes.put("pathogens", table.bad[seat].size())
        notes.flag("treated", table.treated[seat] != 0)
        notes.flag("no_foods", table.bans(seat) & FOODS != 0)
        notes.flag("no_beneficials", table.bans(seat) & BENEFICIALS != 0)
        notes.put("foods_digested", _bits(table.diet(seat)))
        turncoats: i64 = 0
        resistances: i64 = 0
        for card in table.good[seat].cards:
            turncoats += card.face.red
            resistances += _bits(table.resistance(card))
            notes.flag("vitamins", card.face.vitamin)
            notes.flag("hunters", card.face.hunts())
        notes.put("harm_if_switched", turncoats)
        notes.put("helpers_resist", resistances)
        turncoats = resistances = 0
        for card in table.bad[seat].cards:
            turncoats += card.face.green
            resistances += _bits(table.resistance(card))
        notes.put("help_if_switched", turncoats)
        notes.put("pathogens_resist", resistances)
        for card in table.infections[seat].cards:
            notes.put("hospital_infection" if card.face.needs_treatment else "infection", card.face.red)

    def outlook(self, table: State, seat: int, rival: int, notes: Notes) -> None:
        notes.put("deck", table.deck.size() // 4)
        notes.put("deck_ending", max(0, 12 - table.deck.size()))
        notes.put("checkups_left", table.checkups_left())
        notes.put("rivals_left", table.count_living() - 2)
        notes.flag("first_round", table.round.value <= 1)
        notes.put("quiet", table.quiet[seat])
        if not table.alive(seat):
            return
        if table.alive(rival):
            lead = table.health_after_checkup(seat) - table.health_after_checkup(rival)
            notes.put("late_lead", lead * 16 // (8 + table.deck.size()))
            notes.flag("leading", lead > 0)
        closer = table.closer.value
        if closer != NOBODY:
            notes.flag("last_round")
            has_played = (seat - closer) % table.players < (table.active - closer) % table.players
            notes.flag("no_turn_left", has_played)
            if has_played:
                return
        if seat == table.active:
            notes.flag("own_turn")
            notes.put("microbes_left", table.microbes_left.value)
            notes.flag("may_exchange", table.exchanged.value == 0)
            notes.flag("cleared", table.cleared.value != 0)
            notes.flag("microbe_played", table.microbes_played.value != 0)
            notes.flag("checked_up", table.checked_up.value != 0)
        else:
            notes.put("turns_to_wait", (seat - table.active) % table.players)
        self._note_hand(table, seat, notes)

    def _note_hand(self, table: State, seat: int, notes: Notes) -> None:
        weigh_up(table, seat, self.stakes)
        total: i64 = 0
        best_microbe: i64 = 0
        self.poorest = 100
        for card in table.hands[seat].cards:
            worth = min(100, keep_worth(table, self.stakes, card))
            self.poorest = min(self.poorest, worth)
            if card.face.type == MICROBE:
                best_microbe = max(best_microbe, worth)
            else:
                total += worth
            notes.flag(_sort_of(card.face))
        notes.put("hand", table.hands[seat].size())
        notes.put("hand_worth", total // 8)
        notes.put("best_microbe", best_microbe // 4)

    def question(self, table: State, question: Question, rival: int, notes: Notes) -> None:
        weigh_up(table, question.seat, self.stakes)
        self.rival_seat = rival
        if isinstance(question, Place):
            _note_card("", question.microbe.face, notes)
        elif isinstance(question, Target):
            _note_card("", question.given.face, notes)

    def option(self, table: State, question: Question, option: int, notes: Notes) -> None:
        rules = table.rules
        seat = question.seat
        if isinstance(question, Act):
            self._note_action(table, seat, option, notes)
        elif isinstance(question, Place):
            zone = table.chosen_zone(option)
            self._note_zone(table, seat, "place ", zone, question.microbe.face, notes)
        elif isinstance(question, Target):
            target = rules.seats.number(option)
            self._note_host(table, seat, target, notes)
            notes.put("worth", target_worth(table, self.stakes, target, question.given) // 4)
        elif isinstance(question, Discard) or (isinstance(question, Search) and option != rules.done):
            card = rules.kinds[option]
            _note_card("discard " if isinstance(question, Discard) else "take ", card.face, notes)
            notes.put("kept_worth", keep_worth(table, self.stakes, card) // 4)
            notes.put("copies_held", table.hands[seat].count(card.kind))
        elif rules.slots.has(option):
            microbe = table.microbe_at(option)
            role = "switch " if isinstance(question, Switch) else "pick "
            self._note_zone(table, seat, role, table.zone_at(option), microbe.face, notes)
            _note_card(role, microbe.face, notes)
            notes.put("resistances", _bits(table.resistance(microbe)))
        else:
            notes.flag("yes", option == rules.yes)
            notes.flag("enough", option == rules.done)

    def _note_action(self, table: State, seat: int, option: int, notes: Notes) -> None:
        rules = table.rules
        if rules.is_card(option):
            self._note_play(table, seat, rules.kinds[option], notes)
        elif option == rules.done:
            notes.flag("done")
            notes.put("cards_drawn", rules.hand_size - table.hands[seat].size())
        elif option == rules.clear:
            notes.flag("clear")
            notes.put("microbes_forgone", table.microbes_in_hand(seat))
            notes.flag("second_chance", table.exchanged.value == 0)
        elif rules.middle.has(option):
            card = table.middle.cards[rules.middle.number(option)]
            notes.flag("exchange")
            _note_card("take ", card.face, notes)
            notes.put("exchange_gain", (keep_worth(table, self.stakes, card) - self.poorest) // 4)
            notes.flag("playable_microbe", card.face.type == MICROBE and table.microbes_left.value > 0)
        else:
            notes.flag("hunt")

    def _note_play(self, table: State, seat: int, card: GutCard, notes: Notes) -> None:
        worth = play_worth(table, self.stakes, card)
        notes.flag("play")
        _note_card("play ", card.face, notes)
        notes.put("gain" if worth > 0 else "loss", worth // 4)
        notes.flag("idle", worth == 0)
        effect = card.face.effect
        if effect is not None:
            notes.flag("fizzles", effect.fizzles(table, seat))
            notes.flag("prepares", effect.prepares(table, seat))
            notes.flag("suicide", card.face.cost >= table.health[seat])

    def _note_zone(
        self, table: State, seat: int, role: str, zone: Zone[Face], microbe: Face, notes: Notes
    ) -> None:
        side = table.side_of(zone)
        if zone.seat == seat:
            notes.flag(role + ("own helper" if side == GOOD else "own pathogen"))
        else:
            notes.flag(role + ("their helper" if side == GOOD else "their pathogen"))
        self._note_host(table, seat, zone.seat, notes)
        worth = self.stakes.of_change(zone.seat, microbe_worth(self.stakes, microbe, side))
        notes.put(role + "worth", worth // 4)
        if side == GOOD:
            notes.put("new_foods", _bits(microbe.digests & ~table.diet(zone.seat)))

    def _note_host(self, table: State, seat: int, host: int, notes: Notes) -> None:
        if host == seat:
            notes.flag("at_self")
            return
        notes.flag("at_chief_rival", host == self.rival_seat)
        notes.put("host_ahead", table.health_after_checkup(host) - table.health_after_checkup(seat))
        notes.put("host_peril", max(0, 5 - table.health_after_checkup(host)))
        notes.put("host_helpers", table.good[host].size())
        notes.put("host_pathogens", table.bad[host].size())

    def horizon(self) -> int:
        return 24


def _sort_of(face: Face) -> str:
    if face.effect is not None:
        return face.effect.name()
    if face.type != MICROBE:
        return "hospital_infection" if face.needs_treatment else "infection"
    if face.is_opportunistic():
        return "opportunist"
    return "helper" if face.helps else "pathogen"


def _note_card(role: str, face: Face, notes: Notes) -> None:
    notes.flag(role + _sort_of(face))
    notes.put("green", face.green)
    notes.put("red", face.red)
    notes.put("cost", face.cost)
    if face.type == MICROBE:
        notes.put("digests", _bits(face.digests))
        notes.put("resists", _bits(face.resists))
        notes.flag("vitamin", face.vitamin)
        notes.flag("bans", face.bans != 0)
        notes.flag("hunts", face.hunts())
        notes.flag("follows_crowd", face.tipping_point > 0)


def _bits(mask: i64) -> i64:
    count: i64 = 0
    while mask > 0:
        count += mask & 1
        mask >>= 1
    return count
