"""Grunt, Growl, and Tear for a newcomer."""

from bellyful.games.grunt_growl_tear.pack import MonsterPack
from bellyful.kit import pack_text, tr
from bellyful.kit.guide import Guide, Point, Step, Summary

FORWARD, PRIZE = "move forward", "Pincer"


def guide(pack: MonsterPack) -> Guide:
    rules = pack.settings
    steps = [
        Step(
            tr(
                "The last Monster standing wins. Pick {monster}, who is good at sewing on other Monsters' limbs.",
                monster=pack_text("Ragpicker"),
            ),
            "Ragpicker",
        ),
        Step(tr("Start on the lit hex at the edge, and face your rival."), "hex 5", "direction 0"),
        Step(
            tr("Your Speed is how many actions you get each turn. Step forward once, and end your turn."),
            FORWARD,
            "end turn",
        ),
        Step(tr("Your rival is right in front of you. Attack!"), "attack seat 1"),
        Step(
            tr(
                "You each add a secret card to your Strength, and the loser takes the gap. Play your highest number."
            ),
            "10",
        ),
        Step(
            tr(
                "A blow of more than {blow} tears off a limb, and so does running out of Health. Take this strong one.",
                blow=rules.big_blow,
            ),
            PRIZE,
        ),
        Step(tr("Drop it under your own feet, so that you can put it on later."), "hex 6"),
        Step(
            tr("Played cards come back only when you Rest. Save yours: stop fighting, and end your turn."),
            "no",
            "end turn",
        ),
        Step(
            tr("Now you are attacked! A royal card beats any number, so play yours. Then stop fighting."),
            "Jack",
            "no",
        ),
        Step(tr("Each win gave you Power, and Power pays for limbs. Attach the one at your feet."), PRIZE),
        Step(tr("Put it on a spare spot. With none left, you would swap out a weak limb."), "spot 5"),
    ]
    rival = [
        *("Skitter", "hex 10", "direction 3"),
        *(FORWARD, FORWARD, FORWARD, "end turn"),
        *("Ace", "no"),
        *("attack seat 0", "9", "no", "end turn"),
        "end turn",
    ]
    closing = tr(
        "You are stronger now. Keep tearing: a Monster with no limb left to lose is out. "
        "To walk off or Rest beside a rival, you need their permission."
    )
    return Guide(seed=236, rivals=[rival], steps=steps, closing=closing)


def summary(pack: MonsterPack) -> Summary:
    return Summary(
        goal=Point(
            tr("Tear your rivals apart"),
            tr("Your limbs give you Health, Strength, Smarts (cards) and Speed (actions)."),
            cards=["Slabjaw", "Ragpicker", "Skitter"],
        ),
        turn=[
            Point(
                tr("Move and attack"),
                tr("Each adds a secret card to Strength. The loser takes the gap. Royals beat numbers."),
                cards=["10", "Jack"],
            ),
            Point(
                tr("Tear off a limb"),
                tr("Empty their Health, or deal more than {blow} at once.", blow=pack.settings.big_blow),
                art=["sledge-fist", "whip-tail"],
            ),
            Point(
                tr("Attach, heal or rest"),
                tr("Wins give Power, which buys loose limbs and Health. Rest to draw a card."),
                cards=[PRIZE, "Frog Leg"],
            ),
        ],
        end=Point(
            tr("The last one standing"),
            tr("A Monster with no limb left to lose is out. The last one alive wins."),
            cards=["Barnacle"],
        ),
    )
