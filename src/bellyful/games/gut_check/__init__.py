"""Gut Check: build a healthy microbiome, and have the best health after the final Checkup."""

from bellyful.games.gut_check.bot.encoding import encoding
from bellyful.games.gut_check.bot.heuristic import GutCheckHeuristic
from bellyful.games.gut_check.bot.senses import GutCheckSenses
from bellyful.games.gut_check.format_1 import FORMAT_1
from bellyful.games.gut_check.guide import guide, summary
from bellyful.games.gut_check.lesson.kit import lesson_kit
from bellyful.games.gut_check.lesson.lesson import GutCheckLesson
from bellyful.games.gut_check.lesson.ticket import ticket
from bellyful.games.gut_check.metrics import GutCheckMetrics
from bellyful.games.gut_check.pack import GutCheckPack, lay_table
from bellyful.games.gut_check.print.materials import materials, print_only_face
from bellyful.games.gut_check.science.science import science
from bellyful.games.gut_check.text.wording import GutCheckWording
from bellyful.kit import GameSpec, Variant, mark

SPEC = GameSpec(
    id="gut-check",
    title=mark("Gut Check"),
    tagline=mark("Build a healthy microbiome, give your friends the plague, and go easy on the antibiotics."),
    designers=mark("David Coil, Jonathan Eisen and Russell Neches"),
    min_players=2,
    max_players=4,
    default_players=3,
    minutes=40,
    package="bellyful.games.gut_check",
    pack=GutCheckPack,
    table=lay_table,
    wording=GutCheckWording,
    heuristic=GutCheckHeuristic,
    senses=GutCheckSenses,
    metrics=GutCheckMetrics,
    encoding=encoding,
    materials=materials,
    print_only_face=print_only_face,
    adaptation=True,
    lesson=GutCheckLesson,
    guide=guide,
    summary=summary,
    science=science,
    ticket=ticket,
    lesson_kit=lesson_kit,
    format_1=FORMAT_1,
    variants=(
        Variant(
            "short",
            mark("Short game"),
            mark("A smaller deck and fewer Checkups: about half as long."),
            house=True,
        ),
        Variant(
            "quick-ending",
            mark("Quick ending"),
            mark(
                "When only Checkups are left and none can be held this turn, they are skipped "
                "and the last round begins."
            ),
            house=True,
            excludes=("lingering-checkups",),
            standard_until=1,
        ),
        Variant(
            "lingering-checkups",
            mark("Lingering Checkups"),
            mark("When only Checkups are left in the deck, one is held each turn until they are gone."),
            adopted=True,
        ),
    ),
    rules_version=2,
    who_starts=mark("Who had yogurt last? That player starts."),
)
