"""Guts of Glory: chew, swallow and spew your way to seven Glory."""

from bellyful.games.guts_of_glory.bot.encoding import encoding
from bellyful.games.guts_of_glory.bot.heuristic import GloryHeuristic
from bellyful.games.guts_of_glory.bot.senses import GlorySenses
from bellyful.games.guts_of_glory.format_1 import FORMAT_1
from bellyful.games.guts_of_glory.guide import guide, summary
from bellyful.games.guts_of_glory.lesson.lesson import GloryLesson
from bellyful.games.guts_of_glory.metrics import GloryMetrics
from bellyful.games.guts_of_glory.pack import GloryPack, lay_table
from bellyful.games.guts_of_glory.print.materials import materials, print_only_face
from bellyful.games.guts_of_glory.text.wording import GloryWording
from bellyful.kit import GameSpec, Variant, mark

SPEC = GameSpec(
    id="guts-of-glory",
    title=mark("Guts of Glory"),
    tagline=mark(
        "An eating contest after the end of the world: chew it, swallow it, or spew it at a friend."
    ),
    designers=mark("Zach Gage, with development by Jesse Fuchs"),
    min_players=2,
    max_players=4,
    default_players=3,
    minutes=20,
    package="bellyful.games.guts_of_glory",
    pack=GloryPack,
    table=lay_table,
    wording=GloryWording,
    heuristic=GloryHeuristic,
    senses=GlorySenses,
    metrics=GloryMetrics,
    encoding=encoding,
    materials=materials,
    print_only_face=print_only_face,
    adaptation=True,
    lesson=GloryLesson,
    guide=guide,
    summary=summary,
    format_1=FORMAT_1,
    variants=(
        Variant(
            "starter",
            mark("Starter Deck"),
            mark(
                "The 25 cards suggested for a first game. With 3 or 4 players, unseen cards top the deck up."
            ),
        ),
        Variant(
            "late-swallows",
            mark("Swallow after the spew"),
            mark(
                "Nothing is swallowed until a spew has stopped going round, so a fully chewed card can be "
                "spewed on."
            ),
            house=True,
            standard_until=1,
        ),
        Variant(
            "most-chews",
            mark("Always the most chews"),
            mark(
                "You are never asked the order of your Froth powers: they act in the order that gives "
                "the most chews."
            ),
            house=True,
            standard_until=1,
        ),
    ),
    stand_ins=mark(
        "The card names are real, but we could not obtain the cards' values: most Toughness numbers, "
        "Glory values, powers and counts are our stand-ins. If you have the real cards, you can type them into a pack."
    ),
    rules_version=2,
    who_starts=mark("Whoever is hungriest starts. Equally hungry? Then whoever is angrier."),
)
