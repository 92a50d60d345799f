"""Grunt, Growl, and Tear: Monsters fight on a hex map, and wear what they tear off each other."""

from bellyful.games.grunt_growl_tear.bot.encoding import encoding
from bellyful.games.grunt_growl_tear.bot.heuristic import MonsterHeuristic
from bellyful.games.grunt_growl_tear.bot.senses import MonsterSenses
from bellyful.games.grunt_growl_tear.format_1 import FORMAT_1
from bellyful.games.grunt_growl_tear.guide import guide, summary
from bellyful.games.grunt_growl_tear.lesson.lesson import MonsterLesson
from bellyful.games.grunt_growl_tear.metrics import MonsterMetrics
from bellyful.games.grunt_growl_tear.pack import MonsterPack, lay_table
from bellyful.games.grunt_growl_tear.print.materials import materials, print_only_face
from bellyful.games.grunt_growl_tear.text.wording import MonsterWording
from bellyful.kit import GameSpec, Variant, mark

SPEC = GameSpec(
    id="grunt-growl-tear",
    title=mark("Grunt, Growl, and Tear"),
    tagline=mark("Tear off your rivals' limbs, wear them yourself, and be the last Monster standing."),
    designers=mark("Jonathan Leistiko and Remi Treuer, of Invisible City Productions"),
    min_players=2,
    max_players=4,
    default_players=2,
    minutes=30,
    package="bellyful.games.grunt_growl_tear",
    pack=MonsterPack,
    table=lay_table,
    wording=MonsterWording,
    heuristic=MonsterHeuristic,
    senses=MonsterSenses,
    metrics=MonsterMetrics,
    encoding=encoding,
    materials=materials,
    print_only_face=print_only_face,
    adaptation=True,
    lesson=MonsterLesson,
    guide=guide,
    summary=summary,
    format_1=FORMAT_1,
    variants=(
        Variant("suicide-woods", mark("The Suicide Woods"), mark("Fight among trees, with logs to push.")),
        Variant(
            "always-flip",
            mark("Always flip"),
            mark("An empty hand must flip the top card in a Test. At 1 Health it is free."),
            house=True,
        ),
        Variant(
            "impatient",
            mark("Impatient"),
            mark("The game is scored much sooner when no limb is being torn off."),
            house=True,
            excludes=("no-round-limit",),
        ),
        Variant(
            "no-round-limit",
            mark("No round limit"),
            mark("Monsters may circle each other for as long as they like, short of hundreds of rounds."),
            house=True,
            excludes=("impatient",),
        ),
        Variant(
            "cautious",
            mark("Cautious Monsters"),
            mark(
                "Nobody shoots a neighbour, shoots on after a miss or pays their last Health for a card. "
                "Swapping a limb costs cards only if you end up with less Smarts."
            ),
            house=True,
            standard_until=1,
        ),
    ),
    stand_ins=mark(
        "We could not obtain the original Monsters and maps, so these six Monsters, their limbs and "
        "abilities, and both maps are our own."
    ),
    rules_version=2,
    editions=("first-edition",),
    who_starts=mark("The Monster with the most Smarts goes first."),
)
