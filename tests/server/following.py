"""Random games at which everything happens, as viewers who asked for changes are told of them."""

import random
from contextlib import suppress

from pydantic_core import from_json

from bellyful.language.catalogues import speaking
from bellyful.registry import spec
from bellyful.service import tokens
from bellyful.service.encoding import encode
from bellyful.service.errors import Refusal
from bellyful.service.tables.feed import Feed, Hello
from bellyful.service.tables.state import state

from .room import LINK


class Follower:
    """`told` has each message, or None if there was none, beside the state that a poll would have given."""

    def __init__(self, players, seat, language, told):
        self.players, self.seat, self.language, self.told = players, seat, language, told
        self.since = self.undos = 0
        self.connect()

    def connect(self):
        self.token, self.table = self.players.tokens.get(self.seat), self.players.referee.real
        hello = Hello(token=self.token, since=self.since, undos=self.undos, changes=True)
        self.feed = Feed(self.players.room.service.tables, self.table, hello, LINK)

    def listen(self):
        if self.players.tokens.get(self.seat) != self.token or self.players.referee.real is not self.table:
            self.connect()
        with speaking(self.language):
            viewer = self.table.viewer(self.token and tokens.hashed(self.token))
            polled, message = (
                _sent(state(self.table, viewer, LINK, self.since, self.undos)),
                self.feed.message(),
            )
            self.told.append((message and _sent(message), polled))
        self.since, self.undos = polled["log_from"] + len(polled["log"]), polled["undos"]


def _sent(message):
    return from_json(b"".join(encode(message)))


def eventful_game(room, game, seed, moves):
    """What each of its viewers is told. Some of them miss several moves at a time."""
    chance, seats = random.Random(seed), range(min(3, spec(game).default_players))
    room.open(seed=seed)
    players = room.table(*["human" for _ in seats], game=game, turn_seconds=3600)
    told = [[] for _ in range(len(seats) + 1)]
    followers = [
        Follower(players, seat, ("en", "es")[(number + seed) % 2], told[number])
        for number, seat in enumerate([*seats, None])
    ]

    def change_hands(seat):
        players.referee.control("remove", seat)
        _, players.tokens[seat] = players.referee.join(f"Newcomer {len(players.moves)}")

    def pause(_):
        players.referee.control("pause")
        followers[0].listen()
        players.referee.control("resume")

    mishaps = [
        *[lambda seat: players.take_back("undo", seat)] * 6,
        *[lambda seat: players.take_back("back", seat)] * 3,
        lambda _: chance.choice(followers).connect(),
        lambda seat: players.referee.send("react", seat, "wow"),
        lambda seat: room.wait(1, here=[(players, seat)]),
        change_hands,
        pause,
    ]
    for number in range(moves):
        if players.referee.status == "over":
            break
        if number == moves // 2:
            room.open(seed=seed)
        if number == moves - 15:
            players.referee.control("last_round")
        mover = players.move()
        for _ in range(2):
            for follower in followers:
                if chance.random() < 0.8:
                    follower.listen()
            if chance.random() > 0.3:
                break
            with suppress(Refusal):
                chance.choice(mishaps)(mover)
    for follower in followers:
        follower.listen()
    return told
