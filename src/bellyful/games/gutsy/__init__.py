"""Gutsy: be first to have six different microbes in your Gut."""

from bellyful.games.gutsy.bot.encoding import encoding
from bellyful.games.gutsy.bot.heuristic import GutsyHeuristic
from bellyful.games.gutsy.bot.senses import GutsySenses
from bellyful.games.gutsy.format_1 import FORMAT_1
from bellyful.games.gutsy.guide import guide, summary
from bellyful.games.gutsy.lesson.diversity import GutsyLesson
from bellyful.games.gutsy.lesson.kit import lesson_kit
from bellyful.games.gutsy.lesson.ticket import ticket
from bellyful.games.gutsy.metrics import GutsyMetrics
from bellyful.games.gutsy.pack import GutsyPack, lay_table
from bellyful.games.gutsy.print.materials import materials, print_only_face
from bellyful.games.gutsy.science.science import science
from bellyful.games.gutsy.text.wording import GutsyWording
from bellyful.kit import GameSpec, Variant, mark

SPEC = GameSpec(
    id="gutsy",
    title=mark("Gutsy"),
    tagline=mark("Grow six different microbes in your Gut, and keep the pathogens out."),
    designers=mark(
        "Susan Perkins, Barry Joseph and Eric Teo, with young people of the American Museum of "
        "Natural History's Lang program"
    ),
    min_players=2,
    max_players=4,
    default_players=3,
    minutes=20,
    package="bellyful.games.gutsy",
    pack=GutsyPack,
    table=lay_table,
    wording=GutsyWording,
    heuristic=GutsyHeuristic,
    senses=GutsySenses,
    metrics=GutsyMetrics,
    encoding=encoding,
    materials=materials,
    print_only_face=print_only_face,
    adaptation=True,
    lesson=GutsyLesson,
    guide=guide,
    summary=summary,
    science=science,
    ticket=ticket,
    lesson_kit=lesson_kit,
    variants=(
        Variant(
            "epidemic", mark("Epidemic!"), mark("The game ends at once when a Gut holds three Pathogens.")
        ),
        Variant(
            "i-choose-you",
            mark("I Choose You!"),
            mark("You may trigger a matching Microbe in anyone's Gut."),
            excludes=("are-you-going-to-eat-that",),
        ),
        Variant(
            "are-you-going-to-eat-that",
            mark("Are You Going to Eat That?"),
            mark("You may trigger only the Microbes in other players' Guts."),
            excludes=("i-choose-you",),
        ),
        Variant(
            "free-discard",
            mark("Free discard"),
            mark("You may always discard in place of a play, as the Player Guide card has it."),
        ),
        Variant(
            "rogue-borrows",
            mark("Rogue Scientist borrows"),
            mark("Rogue Scientist performs a discarded Microbe's action and leaves it in the discards."),
            house=True,
        ),
        Variant(
            "strict-binge",
            mark("Strict binge"),
            mark("Fast Food Binge always takes a rare Microbe, never a Pathogen in its place."),
            house=True,
        ),
        Variant(
            "strict-health-check",
            mark("Strict Health check"),
            mark("Quarantine cannot save a Microbe when a Pathogen from your Hand needs its slot."),
            house=True,
            standard_until=1,
        ),
        # Never offered: it changes no play, and only keeps the log of a stored game as it was written.
        Variant(
            "call-at-five",
            mark("Call at five"),
            mark("“I'm feeling Gutsy!” is called one Microbe short of a full set, even beside a Pathogen."),
            standard_until=1,
            adopted=True,
        ),
    ),
    format_1=FORMAT_1,
    rules_version=2,
    who_starts=mark("Agree among yourselves who goes first."),
)
