"""Food Fight: throw food, shield yourself, and be the last one in."""

from bellyful.games.food_fight.bot.encoding import encoding
from bellyful.games.food_fight.bot.heuristic import FoodFightHeuristic
from bellyful.games.food_fight.bot.senses import FoodFightSenses
from bellyful.games.food_fight.format_1 import FORMAT_1
from bellyful.games.food_fight.guide import guide, summary
from bellyful.games.food_fight.lesson.lesson import FoodFightLesson
from bellyful.games.food_fight.metrics import FoodFightMetrics
from bellyful.games.food_fight.pack import FoodFightPack, lay_table
from bellyful.games.food_fight.print.materials import materials, print_only_face
from bellyful.games.food_fight.text.wording import FoodFightWording
from bellyful.kit import GameSpec, Variant, mark

SPEC = GameSpec(
    id="food-fight",
    title=mark("Food Fight"),
    tagline=mark("Throw your lunch, duck behind a tray, and be the last one standing."),
    designers=mark("Thomas Shepherd, for Toresh Games"),
    min_players=2,
    max_players=7,
    default_players=4,
    minutes=10,
    package="bellyful.games.food_fight",
    pack=FoodFightPack,
    table=lay_table,
    wording=FoodFightWording,
    heuristic=FoodFightHeuristic,
    senses=FoodFightSenses,
    metrics=FoodFightMetrics,
    encoding=encoding,
    materials=materials,
    print_only_face=print_only_face,
    adaptation=True,
    lesson=FoodFightLesson,
    guide=guide,
    summary=summary,
    format_1=FORMAT_1,
    variants=(
        Variant(
            "strategic", mark("Strategic"), mark("Everyone holds a hand of cards, and chooses which to play.")
        ),
        Variant("challenging", mark("Challenging"), mark("Each kind of food can hit a player only once.")),
        Variant(
            "easy-splat",
            mark("Easy Splat"),
            mark(
                "With three or more players, your own Food Shack does not stop your Splat from skipping someone."
            ),
            house=True,
            excludes=("strict-splat",),
            standard_until=1,
        ),
        Variant(
            "shield-shack",
            mark("The Shack is only a shield"),
            mark("With two players, a Food Shack stops food but draws no extra card."),
            house=True,
            excludes=("shack-draws",),
            standard_until=1,
        ),
        Variant(
            "strict-splat",
            mark("Strict Splat"),
            mark("With three or more players, you cannot play a Splat while the only Food Shack is yours."),
            adopted=True,
        ),
        Variant(
            "shack-draws",
            mark("The Shack still draws"),
            mark("With two players, a Food Shack keeps its double draw as well as stopping food."),
            adopted=True,
        ),
    ),
    stand_ins=mark(
        "The rulebook does not list the 60 Food Items, so the ten foods, six of each, are stand-ins."
    ),
    rules_version=2,
    who_starts=mark("Agree on who throws first, or leave it to chance."),
)
