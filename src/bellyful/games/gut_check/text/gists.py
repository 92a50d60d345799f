"""A few words for each card, for a face too small to hold its text. Badges show a Microbe's numbers."""

from bellyful.games.gut_check.rules import effects
from bellyful.games.gut_check.rules.added import Added
from bellyful.games.gut_check.rules.cards import BENEFICIALS, FOODS, INFECTION, Face, foods_in_words
from bellyful.kit import tr, trn


def gist_of(face: Face) -> str:
    """Empty where there is nothing to say, or no shorter way to say it."""
    if face.type == INFECTION:
        return tr("Hurts until cured.")
    if face.effect is None:
        return " ".join(_talents(face))
    gist = _deed(face)
    return " ".join([gist, tr("Costs {health} health.", health=face.cost)]) if gist and face.cost else gist


def _talents(face: Face) -> list[str]:
    talents = {
        tr("Digests {foods}.", foods=foods_in_words(face.digests)): face.digests,
        tr("Makes a vitamin."): face.vitamin,
        tr("Blocks foods."): face.bans & FOODS,
        tr("Blocks Beneficials."): face.bans & BENEFICIALS,
        tr("Give it up to kill a harmful one."): face.hunts(),
        tr("Helps only in a crowd of {size}.", size=face.tipping_point): face.tipping_point,
    }
    return [words for words, has in talents.items() if has]


def _deed(face: Face) -> str:
    match face.effect:
        case Added() as added:
            return added.gist()
        case effects.Nothing():
            return tr("Does nothing.")
        case effects.ExtraMicrobe(count=count):
            return trn("Play {count} more Microbe.", "Play {count} more Microbes.", count)
        case effects.SwitchZone():
            return tr("A Microbe changes zone.")
        case effects.Meal(health=health, food=food):
            return tr("+{health} for each that digests {food}.", health=health, food=foods_in_words(food))
        case effects.Feast(health=health):
            return tr("+{health} if you digest all 3 foods.", health=health)
        case effects.Vitamins(health=health):
            return tr("+{health} for each vitamin maker.", health=health)
        case effects.Transplant():
            return tr("Kill all your harmful.")
        case effects.Phage():
            return tr("Kill any one Microbe.")
        case effects.GeneTransfer():
            return tr("Move a plasmid.")
        case effects.Probiotic():
            return tr("Get a free helpful Microbe.")
        case effects.Antibiotic(pathogens=pathogens):
            return tr("Kills {pathogens} harmful, half the helpful.", pathogens=pathogens)
        case effects.CrowdOut(needs=needs):
            return tr("With {needs} helpful, kill a harmful one.", needs=needs)
        case effects.Spread():
            return tr("Pass on a harmful one.")
        case effects.Trip(step=step):
            return tr("All pass a Microbe left.") if step > 0 else tr("All pass a Microbe right.")
        case effects.Pharmacy():
            return tr("Get an antibiotic.")
    return ""
