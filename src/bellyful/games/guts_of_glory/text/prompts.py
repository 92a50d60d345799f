"""What each question asks."""

from bellyful.games.guts_of_glory.rules import questions
from bellyful.games.guts_of_glory.rules.cards import FOOD, by_type
from bellyful.games.guts_of_glory.rules.state import State
from bellyful.games.guts_of_glory.text.view import about_to_win
from bellyful.kit import Question, Voice


def prompt_of(table: State, question: Question, say: Voice) -> str:
    asked = _asked(table, question, say)
    if table.glory[question.seat] < table.rules.glory_to_win:
        return asked
    return " ".join([asked, about_to_win(table, question.seat, say)])


def _asked(table: State, question: Question, say: Voice) -> str:
    left = say.name(table.left_of(question.seat))
    match question:
        case questions.Feed() if table.turns_taken[question.seat] == 0:
            return say("Feed: put a card from the plate in your mouth. Chewing starts next turn.")
        case questions.Feed():
            return say("Feed: put a card from the plate in your mouth.")
        case questions.MakeRoom(fed=card) if card.group == FOOD:
            return say(
                "Your teeth are full. Spew a Food at {player} to make room for {card}.",
                player=left,
                card=card,
            )
        case questions.MakeRoom(fed=card):
            return say(
                "Your tongue is full. Spew a Condiment at {player} to make room for {card}.",
                player=left,
                card=card,
            )
        case questions.Offer():
            return _offer(table, question, say)
        case questions.ForcedSpew(source=card):
            return say("{card} makes you spew. Which card goes to {player}?", card=card, player=left)
        case questions.Overfull():
            return say(
                "You have lost a slot, and a card no longer fits. Which goes to {player}?", player=left
            )
        case questions.Chew(chews_left=chews):
            return say.counting(
                "Chew: you have {count} chew left. A card takes one a turn, or two with Double-Chew.",
                "Chew: you have {count} chews left. A card takes one a turn, or two with Double-Chew.",
                chews,
            )
        case questions.BonusChew(source=card, chews_left=chews):
            return say.counting(
                "{card} gives you a bonus chew. Which card gets it?",
                "{card} gives you {count} bonus chews. Which card gets the next?",
                chews,
                card=card,
            )
        case questions.GoesFirst(lost=None):
            return say("Several cards are fully chewed. Which do you swallow first?")
        case questions.GoesFirst(lost=lost):
            return say(
                "Froth: {card} left your mouth with the swap. You set their order: which came first?",
                card=lost,
            )
        case questions.Rinse(source=card):
            return say("{card}: you may swap the chews of two of your cards. Choose the first.", card=card)
        case questions.RinseWith(first=card):
            return say("Which card swaps its chews with {card}?", card=card)
        case questions.WhoSpews(source=card, types=types):
            return by_type(
                types,
                say("{card}: who must spew a Food of their choice to their left?", card=card),
                say("{card}: who must spew a Condiment of their choice to their left?", card=card),
                say("{card}: who must spew a card of their choice to their left?", card=card),
            )
        case questions.WhoseMouth(source=card, chews=chews):
            return say.counting(
                "{card}: in whose mouth does every card lose {count} chew?",
                "{card}: in whose mouth does every card lose {count} chews?",
                chews,
                card=card,
            )
        case questions.WhichPlayer():
            return _which_player(question, say)
        case questions.Unchew(source=card, chews=chews):
            return say.counting(
                "{card}: which card loses up to {count} chew?",
                "{card}: which card loses up to {count} chews?",
                chews,
                card=card,
            )
        case questions.Brush(source=card):
            return say(
                "{card}: score a Glory card from under which card? That card gets a bonus chew.", card=card
            )
        case questions.SwapAway(source=card):
            return say("{card}: which of your cards will you swap for an opponent's?", card=card)
        case questions.SwapFor(given=card) if card.group == FOOD:
            return say(
                "Which opponent's Food will you take for {card}? Chews and Glory travel with the cards.",
                card=card,
            )
        case questions.SwapFor(given=card):
            return say(
                "Which opponent's Condiment will you take for {card}? Chews and Glory travel with the cards.",
                card=card,
            )
        case questions.Pick(source=card):
            return say("{card}: feed one of these cards, which only you can see.", card=card)
        case questions.Gulp(source=card):
            return say("{card}: swallow another of your cards, however little it is chewed.", card=card)
        case questions.Discard(source=card):
            return say("{card}: which card is discarded, with all that is attached to it?", card=card)
        case questions.Stick(source=card):
            return say("Which card does {card} stick to?", card=card)
    raise LookupError(question.prompt)


def _which_player(question: questions.WhichPlayer, say: Voice) -> str:
    card, glory = question.source, question.glory
    match question.word:
        case "gain_glory":
            return say("{card}: who gains {glory} Glory?", card=card, glory=glory)
        case "lose_glory":
            return say("{card}: who loses {glory} Glory?", card=card, glory=glory)
        case "steal_glory":
            return say("{card}: from whom do you steal {glory} Glory?", card=card, glory=glory)
    return say("{card}: choose a player.", card=card)


def _offer(table: State, offer: questions.Offer, say: Voice) -> str:
    card = offer.spewed
    holes = {"spewer": say.name(offer.spewer), "card": card, "glory": table.value(card)}
    if card.group == FOOD:
        prompt = say("{spewer} spewed {card} at you, worth {glory} Glory. Spew a Food to take it?", **holes)
    else:
        prompt = say(
            "{spewer} spewed {card} at you, worth {glory} Glory. Spew a Condiment to take it?", **holes
        )
    if offer.dry_offers == 0:
        return prompt
    return " ".join([prompt, say("The Glory pile is empty, so you may take only this once more.")])
