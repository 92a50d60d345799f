"""A few words for each power, for a face too small to hold its text."""

from bellyful.games.guts_of_glory.rules import added, glory_powers, last_powers, mouth_powers, swallow_powers
from bellyful.games.guts_of_glory.rules.cards import FORCED_SPEWS, OFFERS, Power
from bellyful.kit import tr, trn


def gist_of(power: Power) -> str:
    """A clause. A power whose own is short enough keeps it."""
    match power:
        case mouth_powers.Froth(amount=chews) if chews > 0:
            return trn("+{count} chew", "+{count} chews", chews)
        case mouth_powers.DoubleChew():
            return tr("Double-Chew")
        case mouth_powers.PassChews():
            return tr("chew it to chew another")
        case mouth_powers.ChewWhenFed():
            return tr("new Foods start chewed")
        case mouth_powers.SwapChews():
            return tr("swap chews")
        case mouth_powers.Soften():
            return tr("softer Foods")
        case mouth_powers.ImmuneToSpews() if power.blocks() == OFFERS:
            return tr("spews bounce off you")
        case mouth_powers.ImmuneToSpews() if power.blocks() == FORCED_SPEWS:
            return tr("no forced spews")
        case mouth_powers.ImmuneToSpews():
            return tr("immune to spews")
        case glory_powers.StealGlory(amount=glory):
            return tr("steal {glory} Glory", glory=glory)
        case glory_powers.GainGlory(target="opponent" | "leader" | "left" | "right", amount=glory):
            return tr("a rival gains {glory} Glory", glory=glory)
        case glory_powers.LoseGlory(target="opponent" | "leader" | "left" | "right", amount=glory):
            return tr("a rival loses {glory} Glory", glory=glory)
        case swallow_powers.BonusChews(amount=chews):
            return trn("{count} bonus chew", "{count} bonus chews", chews)
        case swallow_powers.PlayerSpews(target="anyone"):
            return tr("someone spews")
        case swallow_powers.PlayerSpews() if power.target != "you":
            return tr("a rival spews")
        case swallow_powers.OpponentsSpew():
            return tr("all rivals spew")
        case swallow_powers.UnchewCard():
            return tr("unchew a card")
        case swallow_powers.UnchewMouth(target="you"):
            return tr("unchew your mouth")
        case swallow_powers.UnchewMouth(target="opponents"):
            return tr("unchew all rivals")
        case swallow_powers.UnchewMouth():
            return tr("unchew a mouth")
        case swallow_powers.TakeGlory():
            return tr("take a Glory card")
        case swallow_powers.SwapCards():
            return tr("swap with a rival")
        case swallow_powers.LookAndFeed():
            return tr("feed from the deck")
        case swallow_powers.SwallowAnother():
            return tr("swallow another")
        case swallow_powers.DiscardCard():
            return tr("discard a card")
        case added.Added():
            return power.gist()
        case last_powers.Attach():
            return tr("stick it to a card")
        case last_powers.ExtraTurn():
            return tr("an extra turn")
    return power.text()
