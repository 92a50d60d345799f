"""What the Events do. Each class with a `word` is an effect that a pack can name, and is declared nowhere else."""

from typing import ClassVar, Final

from mypy_extensions import i64

from bellyful.games.gut_check.rules.cards import (
    ALL_FOODS,
    ANY_MICROBE,
    BAD,
    FOOD_BITS,
    GOOD,
    OPPORTUNISTIC,
    GutCard,
    foods_in_words,
)
from bellyful.games.gut_check.rules.deck import watch_the_deck
from bellyful.games.gut_check.rules.event_effect import SLIGHT_PROMISE, EventEffect
from bellyful.games.gut_check.rules.events import (
    Coughed,
    Dosed,
    Hopped,
    MoreMicrobes,
    NoEffect,
    Played,
    Raided,
    Searched,
    Shuffled,
    TookProbiotic,
    Transplanted,
    Travelled,
)
from bellyful.games.gut_check.rules.health import gain, lose
from bellyful.games.gut_check.rules.infections import cure, is_cured
from bellyful.games.gut_check.rules.microbes import destroy, destroy_at, switch
from bellyful.games.gut_check.rules.questions import (
    Cough,
    Destroy,
    Donor,
    PassOn,
    Recipient,
    Search,
    Switch,
    Target,
    WhichPlasmid,
)
from bellyful.games.gut_check.rules.resistance import (
    hand_out_plasmids,
    helpers_lost,
    kill_helpers,
    kill_pathogens,
    resisting,
)
from bellyful.games.gut_check.rules.stakes import Stakes
from bellyful.games.gut_check.rules.state import State
from bellyful.games.gut_check.rules.targets import (
    all_microbes,
    carriers,
    offer_gut,
    opportunists,
    pathogens,
    patients,
)
from bellyful.games.gut_check.rules.worth import (
    FATAL,
    HEALTH,
    health_lost,
    microbe_worth,
    removal_worth,
    switch_worth,
    worst_microbe,
)
from bellyful.kit import EVERYONE, NOBODY, Amount, Effect, OneOf, Word, only, tr, trn

HEALTH_GAINED: Final = Amount("The health gained.", 0, 50, 1)


def reveal(table: State, seat: int, card: GutCard, target: int = NOBODY) -> None:
    """No card reads the discards, so an Event goes straight there, and shows on top as it resolves."""
    table.move(card, table.hands[seat], table.discards)
    table.tell(Played(seat, target, card))


class Nothing(EventEffect[State]):
    word: ClassVar[Word] = Word("nothing", "Nothing happens.")

    def text(self) -> str:
        return tr("This does nothing at all.")

    def play(self, table: State, seat: int, card: GutCard) -> None:
        reveal(table, seat, card)
        table.tell(NoEffect(seat, card))

    def worth(self, table: State, stakes: Stakes, card: GutCard) -> i64:
        return 0

    def promise(self, table: State, seat: int) -> i64:
        return 0


class ExtraMicrobe(EventEffect[State]):
    """GCK-R34."""

    word: ClassVar[Word] = Word(
        "extra_microbe", "Play more Microbes this turn.", {"count": Amount("How many more.", 1, 9, 1)}
    )

    def __init__(self, written: Effect) -> None:
        self.count = written.amount("count")

    def text(self) -> str:
        return trn(
            "You may play {count} more Microbe this turn.",
            "You may play {count} more Microbes this turn.",
            self.count,
        )

    def fizzles(self, table: State, seat: int) -> bool:
        return table.cleared.value != 0

    def play(self, table: State, seat: int, card: GutCard) -> None:
        reveal(table, seat, card)
        if self.fizzles(table, seat):
            table.tell(NoEffect(seat, card))
        else:
            table.microbes_left.value += self.count
            table.tell(MoreMicrobes(seat, table.microbes_left.value))

    def worth(self, table: State, stakes: Stakes, card: GutCard) -> i64:
        return 0

    def promise(self, table: State, seat: int) -> i64:
        return HEALTH + 2

    def prepares(self, table: State, seat: int) -> bool:
        return table.microbes_in_hand(seat) > table.microbes_left.value


class SwitchZone(EventEffect[State]):
    word: ClassVar[Word] = Word("switch_zone", "Any one Opportunistic in play changes zone.")

    def text(self) -> str:
        return tr("Move any Opportunistic Microbe to its host's other zone.")

    def playable(self, table: State, seat: int) -> bool:
        return table.in_play(OPPORTUNISTIC)

    def leads_on(self, table: State, card: GutCard) -> bool:
        return len(opportunists(table)) > 1

    def play(self, table: State, seat: int, card: GutCard) -> None:
        slot = table.choose(seat, Switch(card), opportunists(table))
        zone = table.zone_at(slot)
        reveal(table, seat, card, zone.seat)
        switch(table, table.microbe_at(slot), zone.seat, 1 - table.side_of(zone), card)
        cure(table, zone.seat)

    def worth(self, table: State, stakes: Stakes, card: GutCard) -> i64:
        best: i64 = -FATAL
        for host in range(table.players):
            side = BAD if host == stakes.seat else GOOD
            for microbe in table.side(host, side).cards:
                if microbe.face.is_opportunistic():
                    best = max(best, switch_worth(stakes, host, microbe.face, side))
        return best

    def promise(self, table: State, seat: int) -> i64:
        return 2 * HEALTH


class Nourishing(EventEffect[State]):
    """An effect that only gives its player health: `health` for each of its `servings`."""

    def __init__(self, written: Effect) -> None:
        self.health: i64 = written.amount("health")

    def servings(self, table: State, seat: int) -> int:
        raise NotImplementedError

    def nourishment(self, table: State, seat: int) -> int:
        return self.health * self.servings(table, seat)

    def fizzles(self, table: State, seat: int) -> bool:
        return self.nourishment(table, seat) == 0

    def preview(self, table: State, seat: int) -> str:
        return super().preview(table, seat) or tr("+{health} health", health=self.nourishment(table, seat))

    def play(self, table: State, seat: int, card: GutCard) -> None:
        reveal(table, seat, card)
        gain(table, seat, self.nourishment(table, seat), card)

    def worth(self, table: State, stakes: Stakes, card: GutCard) -> i64:
        worth: i64 = self.nourishment(table, stakes.seat) * HEALTH
        if worth > 0:
            for infection in table.infections[stakes.seat].cards:
                if is_cured(table, stakes.seat, infection.face, gained_health=True):
                    worth += infection.face.red * stakes.checkup
        return worth


class Meal(Nourishing):
    word: ClassVar[Word] = Word(
        "meal",
        "A food: health for each of your Beneficial Zone's Microbes that digests it.",
        {"food": OneOf("What must be digested.", tuple(FOOD_BITS)), "health": HEALTH_GAINED},
    )

    def __init__(self, written: Effect) -> None:
        super().__init__(written)
        self.food = FOOD_BITS[written.choice("food")]

    def is_food(self) -> bool:
        return True

    def text(self) -> str:
        return tr(
            "+{health} health for each Microbe in your Beneficial Zone that digests {food}.",
            health=self.health,
            food=foods_in_words(self.food),
        )

    def servings(self, table: State, seat: int) -> int:
        return sum(microbe.face.digests & self.food != 0 for microbe in table.good[seat].cards)


class Feast(Nourishing):
    word: ClassVar[Word] = Word(
        "feast", "A food: health if you digest plants, grains and lactose.", {"health": HEALTH_GAINED}
    )

    def is_food(self) -> bool:
        return True

    def text(self) -> str:
        foods = foods_in_words(ALL_FOODS)
        return tr(
            "+{health} health if your Beneficial Zone digests {foods}.", health=self.health, foods=foods
        )

    def servings(self, table: State, seat: int) -> int:
        return 1 if table.diet(seat) == ALL_FOODS else 0


class Vitamins(Nourishing):
    word: ClassVar[Word] = Word(
        "vitamins", "Health for each vitamin maker in your Beneficial Zone.", {"health": HEALTH_GAINED}
    )

    def text(self) -> str:
        return tr("+{health} health for each vitamin maker in your Beneficial Zone.", health=self.health)

    def servings(self, table: State, seat: int) -> int:
        return sum(microbe.face.vitamin for microbe in table.good[seat].cards)


class Transplant(EventEffect[State]):
    word: ClassVar[Word] = Word("transplant", "Empty your Pathogen Zone. It counts as treatment.")

    def text(self) -> str:
        return tr("Destroy every Microbe in your Pathogen Zone, resistant or not.")

    def play(self, table: State, seat: int, card: GutCard) -> None:
        reveal(table, seat, card)
        zone = table.bad[seat]
        table.treated[seat] = 1
        table.tell(Transplanted(seat, card, pathogens=zone.size()))
        while zone.size() > 0:
            destroy(table, zone.cards[0], zone, card)

    def worth(self, table: State, stakes: Stakes, card: GutCard) -> i64:
        relief: i64 = 0
        for microbe in table.bad[stakes.seat].cards:
            relief -= microbe_worth(stakes, microbe.face, BAD)
        return relief - HEALTH

    def promise(self, table: State, seat: int) -> i64:
        return 2 * HEALTH


class Phage(EventEffect[State]):
    word: ClassVar[Word] = Word("phage", "Destroy any one Microbe in play.")

    def text(self) -> str:
        return tr("Destroy any one Microbe in play.")

    def playable(self, table: State, seat: int) -> bool:
        return table.in_play(ANY_MICROBE)

    def leads_on(self, table: State, card: GutCard) -> bool:
        return len(all_microbes(table)) > 1

    def play(self, table: State, seat: int, card: GutCard) -> None:
        slot = table.choose(seat, Destroy(card, NOBODY), all_microbes(table))
        reveal(table, seat, card, table.zone_at(slot).seat)
        destroy_at(table, slot, card)

    def worth(self, table: State, stakes: Stakes, card: GutCard) -> i64:
        best: i64 = -FATAL
        for host in range(table.players):
            side = BAD if host == stakes.seat else GOOD
            for microbe in table.side(host, side).cards:
                best = max(best, removal_worth(stakes, host, microbe.face, side))
        return best

    def promise(self, table: State, seat: int) -> i64:
        return 2 * HEALTH


class GeneTransfer(EventEffect[State]):
    """GCK-12, GCK-R21."""

    word: ClassVar[Word] = Word("gene_transfer", "Move a plasmid between two Microbes of one player.")

    def text(self) -> str:
        return tr("Move one plasmid to another Microbe of the same host.")

    def playable(self, table: State, seat: int) -> bool:
        return table.carried.size() > 0

    def leads_on(self, table: State, card: GutCard) -> bool:
        return len(carriers(table)) > 1

    def play(self, table: State, seat: int, card: GutCard) -> None:
        slot = table.choose(seat, Donor(card), carriers(table))
        donor = table.microbe_at(slot)
        host = table.zone_at(slot).seat
        plasmid = table.choose_card(seat, WhichPlasmid(donor, host), table.attachments(donor))
        drug = plasmid.face.drug
        lacking = offer_gut(table, [], host, drug)
        if len(lacking) == 0:
            reveal(table, seat, card, host)
            table.tell(NoEffect(seat, card))
            return
        slot = table.choose(seat, Recipient(plasmid, host), lacking)
        reveal(table, seat, card, host)
        recipient = table.microbe_at(slot)
        table.attach(plasmid, table.carried, recipient)
        table.acquired[donor.id] &= ~drug
        table.acquired[recipient.id] |= drug
        table.tell(Hopped(host, recipient, plasmid, donor, table.zone_name(table.zone_at(slot))))

    def worth(self, table: State, stakes: Stakes, card: GutCard) -> i64:
        return 0


class Probiotic(EventEffect[State]):
    """GCK-31, GCK-R9."""

    word: ClassVar[Word] = Word(
        "probiotic", "The deck's first Microbe that is no Pathogen joins your Beneficial Zone."
    )

    def text(self) -> str:
        return tr(
            "Turn up cards until a Microbe that is not a Pathogen. It joins your Beneficial Zone, free."
        )

    def playable(self, table: State, seat: int) -> bool:
        return table.can_deal()

    def play(self, table: State, seat: int, card: GutCard) -> None:
        reveal(table, seat, card)
        found: GutCard | None = None
        while found is None and table.deck.size() > 0:
            top = table.top(table.deck)
            if top.face.helps:
                found = top
                table.add_to_gut(found, table.deck, table.good[seat])
                table.deck_moved.value = 1
            else:
                table.move(top, table.deck, table.aside)
        table.tell(TookProbiotic(seat, found, card, turned_past=table.aside.size()))
        table.move_all(table.aside, table.deck)
        table.tell(Shuffled(seat))
        cure(table, seat)
        watch_the_deck(table)

    def worth(self, table: State, stakes: Stakes, card: GutCard) -> i64:
        return stakes.checkup + HEALTH


class Antibiotic(EventEffect[State]):
    """The patient chooses what goes, then loses the health, and survivors gain plasmids (GCK-R18)."""

    word: ClassVar[Word] = Word(
        "antibiotic",
        "Treat any player with the drug in the antibiotic column. Survivors gain its plasmid.",
        {
            "pathogens": Amount("How many Microbes of their Pathogen Zone they may destroy.", 0, 20, 2),
            "health": Amount("The health that they lose.", 0, 50, 1),
        },
    )

    def __init__(self, written: Effect) -> None:
        self.pathogens = written.amount("pathogens")
        self.health: i64 = written.amount("health")

    def text(self) -> str:
        return tr(
            "Give it to anyone. It kills up to {pathogens} in their Pathogen Zone and half their "
            "Beneficial Zone, and costs them {health} health. It ignores Microbes that resist it. "
            "In this game, survivors then resist it too.",
            pathogens=self.pathogens,
            health=self.health,
        )

    def brief_text(self) -> str:
        return trn(
            "A player loses up to {count} harmful Microbe, half their helpful ones and {health} health. "
            "In this game, survivors resist it.",
            "A player loses up to {count} harmful Microbes, half their helpful ones and {health} health. "
            "In this game, survivors resist it.",
            self.pathogens,
            health=self.health,
        )

    def preview_on(self, table: State, patient: int, card: GutCard) -> str:
        harmful = min(self.pathogens, table.susceptible(table.bad[patient], card.face.drug))
        helpful = helpers_lost(table, patient, card.face.drug)
        if self.health >= table.health[patient]:
            return tr(
                "kills {harmful} harmful, {helpful} beneficial, and the patient",
                harmful=harmful,
                helpful=helpful,
            )
        return tr("kills {harmful} harmful, {helpful} beneficial", harmful=harmful, helpful=helpful)

    def leads_on(self, table: State, card: GutCard) -> bool:
        return len(patients(table, card.face)) > 1

    def play(self, table: State, seat: int, card: GutCard) -> None:
        patient = table.choose_seat(seat, Target(card), patients(table, card.face))
        table.move(card, table.hands[seat], table.discards)
        table.treated[patient] = 1
        table.tell(
            Dosed(
                seat, patient, card, len(table.microbes(patient)), resisting(table, patient, card.face.drug)
            )
        )
        kill_pathogens(table, seat, patient, card, self.pathogens)
        kill_helpers(table, seat, patient, card)
        lose(table, patient, self.health, card)
        if table.alive(patient):
            hand_out_plasmids(table, seat, patient, card)

    def worth(self, table: State, stakes: Stakes, card: GutCard) -> i64:
        best: i64 = -FATAL
        for patient in range(table.players):
            if table.alive(patient):
                best = max(best, self.worth_on(table, stakes, patient, card))
        return best

    def worth_on(self, table: State, stakes: Stakes, patient: int, card: GutCard) -> i64:
        drug = card.face.drug
        change = -health_lost(table, patient, self.health)
        change -= helpers_lost(table, patient, drug) * (stakes.checkup + 6)
        kills: i64 = self.pathogens
        for microbe in table.bad[patient].cards:
            if kills > 0 and not table.resists(microbe, drug):
                change -= microbe_worth(stakes, microbe.face, BAD)
                kills -= 1
        return stakes.of_change(patient, change)

    def promise(self, table: State, seat: int) -> i64:
        return HEALTH + 2


class CrowdOut(EventEffect[State]):
    word: ClassVar[Word] = Word(
        "crowd_out",
        "With enough Microbes in your Beneficial Zone, destroy one in your Pathogen Zone.",
        {"needs": Amount("How many are enough.", 0, 40, 4)},
    )

    def __init__(self, written: Effect) -> None:
        self.needs = written.amount("needs")

    def text(self) -> str:
        return tr(
            "With {needs} or more in your Beneficial Zone, destroy a Microbe in your Pathogen Zone.",
            needs=self.needs,
        )

    def fizzles(self, table: State, seat: int) -> bool:
        return table.good[seat].size() < self.needs or table.bad[seat].size() == 0

    def play(self, table: State, seat: int, card: GutCard) -> None:
        if self.fizzles(table, seat):
            reveal(table, seat, card)
            table.tell(NoEffect(seat, card))
            return
        slot = table.choose(seat, Destroy(card, seat), pathogens(table, seat))
        reveal(table, seat, card)
        destroy_at(table, slot, card)

    def worth(self, table: State, stakes: Stakes, card: GutCard) -> i64:
        return 0 if self.fizzles(table, stakes.seat) else -worst_microbe(table, stakes, stakes.seat)

    def promise(self, table: State, seat: int) -> i64:
        return HEALTH + 5 if table.good[seat].size() + 1 >= self.needs else SLIGHT_PROMISE


class Spread(EventEffect[State]):
    word: ClassVar[Word] = Word("spread", "Move a Microbe from your Pathogen Zone to another player's.")

    def text(self) -> str:
        return tr("Move a Microbe from your Pathogen Zone to another player's.")

    def playable(self, table: State, seat: int) -> bool:
        return table.bad[seat].size() > 0

    def play(self, table: State, seat: int, card: GutCard) -> None:
        microbe = table.microbe_at(table.choose(seat, Cough(card), pathogens(table, seat)))
        rivals = [other for other in table.living() if other != seat]
        victim = table.choose_seat(seat, Target(microbe), rivals)
        reveal(table, seat, card, victim)
        table.move_microbe(microbe, table.bad[seat], table.bad[victim])
        table.tell(Coughed(seat, victim, microbe))

    def worth(self, table: State, stakes: Stakes, card: GutCard) -> i64:
        worst = worst_microbe(table, stakes, stakes.seat)
        return stakes.of_leaders_change(worst) - worst

    def promise(self, table: State, seat: int) -> i64:
        return HEALTH + 2


class Trip(EventEffect[State]):
    """GCK-R32."""

    word: ClassVar[Word] = Word(
        "trip", "Everyone passes on one Microbe.", {"direction": OneOf("Which way.", ("left", "right"))}
    )

    def __init__(self, written: Effect) -> None:
        self.step = 1 if written.choice("direction") == "left" else -1

    def text(self) -> str:
        if self.step > 0:
            return tr("Everyone passes one of their Microbes to the left, into the same zone.")
        return tr("Everyone passes one of their Microbes to the right, into the same zone.")

    def playable(self, table: State, seat: int) -> bool:
        return table.in_play(ANY_MICROBE)

    def play(self, table: State, seat: int, card: GutCard) -> None:
        reveal(table, seat, card)
        slots: list[int] = []
        with table.secretly():
            for host in range(table.players):
                options = offer_gut(table, [], host)
                if len(options) > 0:
                    slots.append(table.choose(host, PassOn(card, table.neighbour(host, self.step)), options))
        microbes = [table.microbe_at(slot) for slot in slots]
        for place in range(len(slots)):
            zone = table.zone_at(slots[place])
            receiver = table.neighbour(zone.seat, self.step)
            table.move_microbe(microbes[place], zone, table.side(receiver, table.side_of(zone)))
        table.tell(Travelled(card))
        for host in range(table.players):
            cure(table, host)

    def worth(self, table: State, stakes: Stakes, card: GutCard) -> i64:
        giver = table.neighbour(stakes.seat, -self.step)
        return self.baggage(table, stakes, giver) - self.baggage(table, stakes, stakes.seat)

    def baggage(self, table: State, stakes: Stakes, seat: int) -> i64:
        """The worth of the Microbe that the seat would pass."""
        if table.bad[seat].size() > 0:
            return worst_microbe(table, stakes, seat)
        return stakes.checkup if table.good[seat].size() > 0 else 0


class Pharmacy(EventEffect[State]):
    """GCK-31, GCK-R9. The raider is asked even with nothing to take, as only they can tell."""

    word: ClassVar[Word] = Word("pharmacy", "Take an antibiotic of your choice from the deck.")

    def text(self) -> str:
        return tr("Search the deck for an antibiotic, show it and keep it.")

    def playable(self, table: State, seat: int) -> bool:
        return table.can_deal()

    def play(self, table: State, seat: int, card: GutCard) -> None:
        reveal(table, seat, card)
        deck = table.deck
        table.show_all(deck, only(seat))
        table.tell(Searched(seat, card))
        antibiotics = [each for each in deck.cards if isinstance(each.face.effect, Antibiotic)]
        found: GutCard | None = None
        if len(antibiotics) == 0:
            table.ask(seat, Search(card), [table.rules.done])
        else:
            found = table.ask_card(seat, Search(card), antibiotics)
            table.move(found, deck, table.hands[seat], EVERYONE)
            table.deck_moved.value = 1
        table.shuffle(deck)
        table.tell(Raided(seat, found))
        watch_the_deck(table)

    def worth(self, table: State, stakes: Stakes, card: GutCard) -> i64:
        return HEALTH
