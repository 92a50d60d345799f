"""The JSON that the service gives out. The page's types are generated from these."""

from typing import Any, Literal, NotRequired, TypedDict

from bellyful.debriefing import Figure, Section
from bellyful.engine.play.shapes import About, Asked, Catalog, Frame, GameEvent, Option, Result, View
from bellyful.science.model import Source
from bellyful.tickets.shapes import TicketQuestion

RefusalKind = Literal[
    "invalid",
    "unknown_token",
    "not_allowed",
    "not_found",
    "not_now",
    "moved",
    "too_big",
    "too_fast",
    "broken",
    "unavailable",
]
TableStatus = Literal["waiting", "playing", "over"]
BotAnswered = Literal["late", "away"]
ClassStatus = Literal["gathering", "playing", "finished"]
Reaction = Literal["well_played", "laugh", "wow", "oh_no", "yuck", "good_game"]


class Empty(TypedDict):
    pass


class Refused(TypedDict):
    error: str
    kind: RefusalKind


class Bot(TypedDict):
    id: str
    title: str
    description: str
    level: int | None  # its place on the ladder, from 1
    named: bool  # it is one of the few levels to offer first


class Games(TypedDict):
    games: list[About]
    bots: list[Bot]
    languages: list[str]


class SummaryPoint(TypedDict):
    title: str
    text: str
    cards: list[str]
    art: list[str]


class Summary(TypedDict):
    goal: SummaryPoint
    turn: list[SummaryPoint]
    end: SummaryPoint
    catalog: Catalog  # with the view of a table, all that it takes to draw a card
    view: View


class Rules(TypedDict):
    html: str
    summary: Summary | None


class Word(TypedDict):
    word: str
    forms: list[str]  # to be matched as whole words, in any case
    meaning: str
    source: Source


class Glossary(TypedDict):
    words: list[Word]


class CheckedPicture(TypedDict):
    name: str  # as a cell has it
    picture: str  # a data: URI


class PackReport(TypedDict):
    pack: dict[str, Any] | None  # for a new table, unless it has mistakes
    mistakes: list[str]
    notes: list[str]
    changes: list[str]


class Link(TypedDict):
    join_url: str
    local_only: bool


# Tables


class Hosted(TypedDict):
    code: str
    host_token: str


class Seated(TypedDict):
    seat: int
    token: str


class SeatOffer(TypedDict):
    secret: str
    url: str
    minutes: int  # for which it works


class OfferedSeat(TypedDict):
    game: str
    seat: int
    name: str


class TakenSeat(Seated):
    host_token: str | None


class Place(TypedDict):
    """What some tokens are worth at a table."""

    code: str
    game: str
    over: bool
    seats: list[Seated]
    host_token: str | None
    watch_token: str | None
    your_turn: bool


class Places(TypedDict):
    places: list[Place]


class CodeKind(TypedDict):
    kind: Literal["table", "class"]


class Rematch(TypedDict):
    code: str


class Seat(TypedDict):
    name: str
    short_name: str  # for where it is shown in some other way that this is a bot
    bot: str | None
    taken: bool
    online: bool
    stand_in: bool


class Ask(Asked):
    id: int


class Timer(TypedDict):
    seconds: int
    left: float
    starts_in: float
    seats: list[int]  # whose time is running


class Reacted(TypedDict):
    seat: int
    reaction: Reaction
    number: int  # which tells it from that seat's last


class LiveFrame(TypedDict):
    index: int
    event: GameEvent
    view: View | None  # the latest has none, since it would be the state's


class Score(TypedDict):
    won: bool
    place: int  # from 1
    points: int | None
    turns: int
    stopped_early: bool


class Rival(TypedDict):
    """Whoever sent a challenge, and what replaying it showed."""

    name: str | None  # None if they gave none
    score: Score
    same_bots: bool  # every other seat made the moves that this service's bots would have
    game: str  # a link's code, to watch it


class Comparison(TypedDict):
    yours: Score
    rival: Rival
    points_title: str | None
    verdict: Literal["ahead", "behind", "level"] | None  # None if either game was stopped early


class Retry(TypedDict):
    of: str  # the code of a finished table
    events: int  # of that game, with which this one began


class Deal(TypedDict):
    """Of a table whose cards could be known beforehand."""

    day: str | None  # if it is the deal of the day, and not a challenge
    comparison: Comparison | None  # once the game is over
    assignment: str | None  # its code, if the game is played for one
    retry: Retry | None


class Guidance(TypedDict):
    """What a guided game's learner is to be told next."""

    status: Literal["leading", "done", "left"]
    step: int  # from 1
    steps: int
    text: str
    option: int | None  # the step's answer. None at a question with one option, which needs no reading


class TableFields(TypedDict):
    """The fields of a SavedTable that are SHOWN."""

    code: str
    game: str
    variants: list[str]
    turn_seconds: int | None
    stand_in_seconds: int | None
    slow: bool
    hints: bool
    reactions: bool
    first: int | None
    locked: bool
    rematch: str | None


class CommonPart(TableFields):
    """Of a state: what is the same for all who read one language."""

    status: TableStatus
    seats: list[Seat]
    spectators: int
    reacted: list[Reacted]  # each seat's latest
    series: str | None  # once the game is over: the same for a table and all its rematches
    paused: bool
    last_round: bool
    read_only: bool
    notice: str | None
    untrained: str | None  # why the levels that have played here went by rules of thumb
    handed_over: bool  # a seat has changed hands since the game began
    tokens_moved: int
    undos: int
    undone_by: int | None
    deal: Deal | None
    guide: Guidance | None  # None unless this is a guided game


class OwnPart(TypedDict):
    """Of a state: what depends on its viewer."""

    you: int | None
    host: bool
    class_code: str | None
    watch_token: str | None
    bot_answered: BotAnswered | None
    last_ask: int
    view: View | None
    ask: Ask | None
    chosen: list[Option]
    can_go_back: bool
    can_undo: bool
    can_skip: bool
    outcome: Result | None


class Position(CommonPart, OwnPart):
    """The part of a table's state that stays the same until something happens which the viewer can see."""


class State(Position, Link):
    timer: Timer | None
    log_from: int
    log: list[GameEvent]
    frames: list[LiveFrame]


class Suggestion(TypedDict):
    id: int
    label: str
    chance: float
    about_as_good: bool  # as the first option, which has False
    reason: str  # what it does, if the game says


class Advice(TypedDict):
    ask: int
    options: list[Suggestion]
    simulations: int  # behind the first option's chance
    rough: bool  # they were too few to say it within about ten points, or `untrained` says why
    untrained: str | None


class ReviewFrame(Frame):
    names: NotRequired[list[str] | None]  # as they were then, if a seat changed hands later


Review = TypedDict("Review", {"total": int, "from": int, "notice": str | None, "frames": list[ReviewFrame]})


class Moment(TypedDict):
    events: int  # so far
    turn: int
    chances: list[float]  # of winning, by seat


class Chances(TypedDict):
    moments: list[Moment]
    notice: str | None  # why they, and the coach's figures, are only rough


class MovePart(TypedDict):
    """One answer of a move, as its option was worded."""

    label: str
    detail: str | None
    card: str | None
    picks_up: bool  # it only takes that card from the hand, and the next part says what is done with it


class CostlyChoice(TypedDict):
    events: int  # before it
    turn: int
    played: list[MovePart]
    better: list[MovePart]
    chance: float  # of winning, by what the seat knew
    better_chance: float


class Shares(TypedDict):
    """What each added to a seat's chance of winning, from an even start to the result."""

    luck: float
    own: float  # the player's choices
    others: float  # everyone else's
    error: float  # the standard error of the luck


class Coaching(TypedDict):
    notes: str | None  # to send back for more, or None once it has finished
    progress: float
    choices: int  # that the seat's player made
    looked_at: int
    agreed: int  # of those, the trained player would have made the same
    costliest: list[CostlyChoice] | None  # None until they are known
    shares: Shares | None


class NewSeat(Hosted, Seated):
    """At a table that was made for one person."""

    game: str


class Pong(TypedDict):
    pong: int


class SocketRefused(Refused):
    status: int


Change = TypedDict(
    "Change",
    {
        "op": Literal["replace", "add", "remove", "copy"],
        "path": str,
        "value": NotRequired[Any],
        "from": NotRequired[str],
    },
)
"""An operation of a JSON Patch."""


class CommandReply(TypedDict):
    """To a command that came over a socket. A refusal has the last two."""

    id: int
    status: int
    error: NotRequired[str]
    kind: NotRequired[RefusalKind]


class Update(TypedDict, total=False):
    """For a socket that asked for changes: those that lead from its last state, a reply, or both."""

    changes: list[Change]
    reply: CommandReply


# Games in links


class ChallengeLink(TypedDict):
    code: str
    deal: str  # an id, by which a page knows a deal that it has played


class GameLinks(TypedDict):
    game: str  # a link's code
    challenge: ChallengeLink | None  # for a seat that one person played throughout
    site: str
    local_only: bool


class ChallengeSummary(TypedDict):
    name: str | None
    bots: list[str | None]  # None is the seat on offer
    stand_ins: bool  # some of them did not play in the sender's game
    deal: str


class LinkSummary(TypedDict):
    game: str
    variants: list[str]
    own_cards: bool
    names: list[str]
    challenge: ChallengeSummary | None


class Dealt(NewSeat):
    deal: str


# Classes


class ClassMade(TypedDict):
    code: str
    teacher_token: str


class Enrolled(TypedDict):
    name: str
    token: str


Arrival = Literal["dealt", "late", "moved"]  # how a pupil came by a seat


class LessonPart(TypedDict):
    id: str
    title: str
    minutes: int


class Timetable(TypedDict):
    """The 45-minute lesson, by game."""

    parts: dict[str, list[LessonPart]]
    variants: dict[str, list[str]]  # with which the game fits it


class ClassDoor(TypedDict):
    code: str
    game: str
    locked: bool


class ClassState(ClassDoor):
    status: ClassStatus
    paused: bool
    last_round: bool
    bell: float | None  # seconds until unfinished games are scored as they stand
    last_round_in: float | None  # seconds until it is called by itself
    debriefing: bool  # whether the pupils are shown the debrief


class PupilPlace(TypedDict):
    code: str
    number: int
    seat: int


class TicketProgress(TypedDict):
    shown: bool  # the teacher has put it on every screen
    ready: bool  # this pupil may take it
    under_way: bool  # they have begun it and not finished, and no game is waiting for them
    finished: bool
    number: int | None  # in the register
    shared: bool  # another pupil has picked that number


class PupilTicket(TypedDict):
    questions: list[TicketQuestion]
    number: int | None
    shared: bool
    highest_number: int


class ClassTicket(TypedDict):
    shown: bool
    finished: int
    shared_numbers: list[int]


class PupilState(ClassState):
    ticket: TicketProgress | None  # None if the game has no exit ticket
    name: str
    pupils: int
    table: PupilPlace | None
    arrival: Arrival
    next_table: int | None  # while the teacher arranges the seats


class ClassPupil(TypedDict):
    name: str
    online: bool
    table: int | None


class ClassSeat(TypedDict):
    name: str
    bot: bool
    online: bool
    stand_in: bool
    waited: int | None  # for how many seconds the table has been waiting for this seat
    score: int | None
    out: bool
    won: bool


class ClassTable(TypedDict):
    number: int
    game: int
    open: bool  # whether a bot has a seat that a pupil could take over
    status: TableStatus
    stage: str
    notice: str | None
    seats: list[ClassSeat]


class TeacherState(ClassState, Link):
    variants: list[str]
    table_size: int
    largest_table: int
    seating: list[list[str]]  # of the next deal, or empty if that will shuffle
    timetable: list[LessonPart] | None
    score_title: str | None
    pupils: list[ClassPupil]
    tables: list[ClassTable]
    ticket: ClassTicket | None


class ClassDebrief(TypedDict):
    games: int
    unfinished: int
    left_out: int
    left_out_titles: list[str]
    seats: int
    bots: int
    figures: list[Figure]
    sections: list[Section]
