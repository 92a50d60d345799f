"""When a player who is out of the game may have the bots finish it at once."""

from bellyful.debriefing import lesson_of
from bellyful.service.tables.play import Play


def can_skip(play: Play, seat: int) -> bool:
    """Whether only bots are left. An open seat counts as a person's, as does one with a stand-in."""
    if play.match.over or play.people_waiting:
        return False
    people = [number for number, sitter in enumerate(play.saved.seats) if sitter.bot is None]
    lesson, view = lesson_of(play.match.game.spec), dict(play.views.view(seat))
    return all(lesson.is_out(view, number) for number in people)
