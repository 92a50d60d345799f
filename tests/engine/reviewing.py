"""Playing games for the coach to look at."""

import math

import bellyful
from bellyful.bots.review.coach import Coach, Notes
from bellyful.bots.review.story import Story
from bellyful.stepwise import finish

UNHURRIED = (1e5,) * 3


def played(game, bots, seed, moves=math.inf):
    """Each of `bots` is a name, or has `choose`."""
    match = game.start(seed=seed)
    seated = [
        bellyful.bot(bot, seed=seed * 10 + seat) if isinstance(bot, str) else bot
        for seat, bot in enumerate(bots)
    ]
    while not match.over and len(match.moves) < moves:
        seat = match.asks[0].seat
        match.play(seat, seated[seat].choose(match, seat))
    return match


def story_of(match):
    story = Story(match)
    finish(story.reading())
    return story


def coached(match, seat, seconds=UNHURRIED):
    coach = Coach(story_of(match), seat, Notes(), seconds=seconds)
    finish(coach.working(math.inf))
    return coach
