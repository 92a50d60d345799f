"""Effects that a pack can name once this is installed, as in `side_dishes.relish(glory=2)`."""

from bellyful.kit import Amount, Word
from bellyful.kit.effects import AddedEffect


class Relish(AddedEffect):
    word = Word("relish", "Gain Glory for each of your Condiments.", {"glory": Amount("For each.", 1, 3, 1)})

    def text(self):
        return f"gain {self.written.amount('glory')} Glory for each Condiment in your mouth"

    def act(self, play):
        condiments = [card for card in play.mouth(play.seat) if card.type == "condiment"]
        play.add_glory(play.seat, self.written.amount("glory") * len(condiments))

    def worth(self):
        return 1.2 * self.written.amount("glory")


class Toast(AddedEffect):
    word = Word("toast", "A rival's cards get a chew each, and you gain Glory for them.")

    def text(self):
        return "choose an opponent: each of their cards gets a bonus chew, and you gain 1 Glory for every two"

    def gist(self):
        return "chew for a rival"

    def act(self, play):
        rival = play.choose_player({rival: len(play.mouth(rival)) // 2 for rival in play.rivals})
        cards = play.mouth(rival)
        for card in cards:
            play.add_chews(card, 1)
        play.add_glory(play.seat, len(cards) // 2)

    def worth(self):
        return 0.5


class Buffet(AddedEffect):
    word = Word("buffet", "Gain health for each different Microbe that helps anyone.")

    def text(self):
        return "gain 1 health for each different Microbe in the Beneficial Zones of all players"

    def act(self, play):
        names = {name for seat in (play.seat, *play.rivals) for name in play.beneficials(seat)}
        play.add_health(play.seat, len(names))

    def worth(self):
        return 3


FOR_GUTS_OF_GLORY = [Relish, Toast]
FOR_GUT_CHECK = [Buffet]
