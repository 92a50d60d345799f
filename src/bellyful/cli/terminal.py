"""One match at one terminal: showing each person their own view, and taking their answers."""

import contextlib
import json
import os
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

import typer
from rich.table import Table
from rich.text import Text

from bellyful import BellyfulError, Match
from bellyful.bots import hints
from bellyful.bots.ladder import LevelBot
from bellyful.bots.trained import unwarned, why_untrained
from bellyful.cli import files, showing
from bellyful.cli.showing import Json
from bellyful.cli.text import console, plain
from bellyful.engine.play.playout import Bot
from bellyful.engine.play.standings import with_standings
from bellyful.engine.table.chance import seed_or_fresh, seeded
from bellyful.language.messages import mark, pack_text, tr

# The commands are typed, so they are the same in every language.
HELP = {
    "1, 2, ...": mark("choose that option"),
    "back": mark("take back your last answer, if nothing has been shown since"),
    "hint": mark("the best few options, with your chances of winning"),
    "cards [NAME]": mark("what the cards in sight say, or any card with NAME in its name"),
    "table": mark("the whole table, with every pile in full"),
    "log": mark("everything that has happened"),
    "rules": mark("the rulebook"),
    "save [FILE]": mark("write the record, for `bellyful replay` or `bellyful play --resume`"),
    "quit": mark("leave the game"),
}

HINT_SECONDS = 2.0
CLEAR_SCREEN_AND_HISTORY = "\x1b[H\x1b[2J\x1b[3J"


class Leave(Exception):
    pass


def _what_to_type(options: int, commands: str) -> str:
    if options == 1:
        return tr("Type 1, or one of: {commands}.", commands=commands)
    return tr("Type a number from 1 to {last}, or one of: {commands}.", last=options, commands=commands)


class Terminal:
    def __init__(self, match: Match, names: list[str], bots: Mapping[int, Bot], save_to: Path | None) -> None:
        self.match = match
        self.names = names
        self.bots = bots
        self.save_to = save_to
        self.people = [seat for seat in range(len(names)) if seat not in bots]
        # Whose secrets may be on the screen.
        self.viewer = self.people[0] if len(self.people) == 1 else None
        self.read: dict[int | None, int] = {}
        self.cards: dict[str, Json] = match.game.catalog()["cards"]
        self.out = console()
        self.told_untrained = False

    def run(self) -> None:
        if sys.stdin and sys.stdin.isatty():
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401 (gives `input` line editing)
        title = tr(self.match.game.spec.title)
        self.out.print(plain(f"{title}: {', '.join(self.names)}"), style="bold")
        if self.people:
            if aim := showing.aim(self.match.game.spec.rulebook()):
                self.out.print(plain(aim))
            advice = tr(
                "Answer with a number. Type {rules} to learn the game, or {help} for more.",
                rules="rules",
                help="help",
            )
            self.out.print(advice, style="dim")
        if any(isinstance(bot, LevelBot) for bot in self.bots.values()):
            self.tell_if_untrained()
        try:
            with unwarned():
                self.play_to_the_end()
        except Leave:
            self.out.print(tr("You left the game."))
        except EOFError:
            self.out.print("\n" + tr("The input ended, so the game was left unfinished."))
        except KeyboardInterrupt:
            self.out.print("\n" + tr("You left the game."))
            raise typer.Exit(130) from None
        finally:
            if self.save_to:
                self.save(self.save_to)

    def tell_if_untrained(self) -> None:
        if not self.told_untrained and (why := why_untrained(self.match.game)):
            self.out.print(plain(why), style="dim")
        self.told_untrained = True

    def play_to_the_end(self) -> None:
        while not self.match.over:
            waiting = [ask.seat for ask in self.match.asks]
            if bot_seats := [seat for seat in waiting if seat in self.bots]:
                if len(self.people) <= 1:
                    self.catch_up()
                self.match.play(bot_seats[0], self.bots[bot_seats[0]].choose(self.match, bot_seats[0]))
            else:
                self.put_question(self.viewer if self.viewer in waiting else waiting[0])
        if len(self.people) > 1:
            self.clear()
            self.read[None] = min(self.read.get(seat, 0) for seat in self.people)
            self.viewer = None
        self.catch_up()
        self.show_table()
        if outcome := self.match.outcome_json(self.viewer, self.names):
            self.out.print(plain(outcome["text"]), style="bold green")
            showing.print_standings(self.out, with_standings(outcome, self.match, self.names), self.names)

    def put_question(self, seat: int) -> None:
        if seat != self.viewer:
            self.hand_over(seat)
        ask = self.match.ask_json(seat, self.names)
        assert ask is not None
        if self.catch_up() or not ask["chosen"]:
            self.show_table()
        self.show_question(ask)
        while not self.obey(seat, ask, self.listen(">")):
            pass

    def hand_over(self, seat: int) -> None:
        if self.viewer is not None:
            if self.catch_up():
                self.listen(tr("Press Enter to hide your cards."), may_quit=True)
            self.clear()
        self.listen(
            tr("Pass the keyboard to {name}, then press Enter.", name=plain(self.names[seat])), may_quit=True
        )
        self.viewer = seat

    def clear(self) -> None:
        if self.out.is_terminal:
            self.out.file.write(CLEAR_SCREEN_AND_HISTORY)

    def listen(self, prompt: str, may_quit: bool = False) -> str:
        if sys.stdin is None:
            raise EOFError
        try:
            line = input(f"{prompt} ").strip()
        except UnicodeDecodeError:
            line = "\ufffd"
        if not sys.stdin.isatty():
            self.out.print(plain(line))
        if may_quit and line.lower() in ("q", "quit"):
            raise Leave
        return line

    def catch_up(self) -> bool:
        """Show what the viewer has not yet read of the log, and say whether there was any."""
        events = self.match.log(self.viewer, self.names, self.read.get(self.viewer, 0))
        self.read[self.viewer] = len(self.match.events)
        showing.print_log(self.out, events)
        return bool(events)

    def show_table(self, whole: bool = False) -> None:
        self.out.print(showing.table(self.match.view(self.viewer, self.names), self.names, whole))

    def show_question(self, ask: Json) -> None:
        if ask["chosen"]:
            chosen = "; ".join(option["label"] for option in ask["chosen"])
            self.out.print(plain(tr("So far: {chosen}", chosen=chosen)), style="dim")
        self.out.print(plain(ask["prompt"]), style="bold")
        grid = Table.grid(padding=(0, 1), pad_edge=True)
        grid.add_column(justify="right", style="bold cyan", min_width=2)
        grid.add_column(overflow="fold")
        explained = set()
        for number, option in enumerate(ask["options"], start=1):
            label = Text(plain(option["label"]))
            detail = option.get("detail", "")
            if detail:
                label.append(f"\n{plain(detail)}", "italic")
            text = self.cards.get(option.get("card"), {}).get("text")
            if text and text not in explained and text not in option["label"] and text not in detail:
                explained.add(text)
                label.append(f"\n{plain(text)}", "dim")
            grid.add_row(str(number), label)
        self.out.print(grid)

    def obey(self, seat: int, ask: Json, line: str) -> bool:
        """Act on a line of input, and say whether the question has changed."""
        choices = {str(number): option["id"] for number, option in enumerate(ask["options"], start=1)}
        if not line and len(choices) == 1:
            line = "1"
        if line in choices:
            self.match.play(seat, choices[line])
            return True
        word, _, rest = line.partition(" ")
        commands: dict[str, Callable[[], None]] = {
            "back": lambda: self.match.go_back(seat),
            "cards": lambda: self.show_cards(rest.strip()),
            "table": lambda: self.show_table(whole=True),
            "log": lambda: showing.print_log(self.out, self.match.log(seat, self.names)),
            "rules": lambda: showing.print_rulebook(self.out, self.match.game.spec.rulebook()),
            "save": lambda: self.save_as(rest.strip()),
            "help": self.show_help,
            "hint": lambda: self.show_hint(seat, ask),
            "quit": self.leave,
        }
        word = "help" if word == "?" else word.lower()
        name = next((name for name in commands if word and name.startswith(word)), None)
        if name is None:
            self.out.print(_what_to_type(len(choices), ", ".join(commands)), style="yellow")
            return False
        try:
            commands[name]()
        except BellyfulError as error:
            self.out.print(plain(error), style="yellow")
            return False
        if name not in ("back", "hint"):
            self.show_question(ask)
        return name == "back"

    def show_hint(self, seat: int, ask: Json) -> None:
        rng = seeded(seed_or_fresh(None), "bot")
        hint = hints.hint(self.match, seat, rng, seconds=HINT_SECONDS)
        self.tell_if_untrained()
        heading = tr("Rough chances of winning") if hint.rough else tr("Your chances of winning")
        self.out.print(plain(heading), style="bold")
        numbered = {option["id"]: (number, option) for number, option in enumerate(ask["options"], start=1)}
        grid = Table.grid(padding=(0, 1), pad_edge=True)
        grid.add_column(justify="right", style="bold cyan", min_width=2)
        grid.add_column(justify="right", no_wrap=True)
        grid.add_column(overflow="fold")
        for estimate in hint.estimates:
            number, option = numbered[estimate.option]
            words = Text(plain(option["label"]))
            if estimate is hint.estimates[0]:
                words.append(f" ({tr('the pick')})", "bold green")
            elif estimate.about_as_good:
                words.append(f" ({tr('about as good')})", "green")
            if reason := hints.reason(self.match, seat, estimate.option, rng, self.names):
                words.append(f"\n{plain(reason)}", "italic")
            grid.add_row(str(number), f"{estimate.chance:.0%}", words)
        self.out.print(grid)

    def show_cards(self, wanted: str) -> None:
        if wanted:
            names = [name for name in self.cards if wanted.casefold() in pack_text(name).casefold()]
        else:
            zones = self.match.view(self.viewer)["zones"]
            zones = [zone for zone in zones if zone["name"] != showing.DECK and not showing.is_long(zone)]
            names = sorted({card["name"] for zone in zones for card in zone["cards"]}, key=pack_text)
        if not names:
            raise BellyfulError(
                tr("No card has {text} in its name.", text=repr(wanted))
                if wanted
                else tr("No card is in sight.")
            )
        self.out.print(showing.card_texts([self.cards[name] for name in names]))

    def show_help(self) -> None:
        grid = Table.grid(padding=(0, 2))
        grid.add_column(style="cyan", no_wrap=True)
        for command, meaning in HELP.items():
            grid.add_row(command, tr(meaning))
        self.out.print(grid)
        self.out.print(
            tr("A first letter is enough, but for {hint}. Enter alone takes an only option.", hint="hint"),
            style="dim",
        )

    def save_as(self, name: str) -> None:
        path = Path(name) if name else self.save_to
        if path is None:
            raise BellyfulError(tr("Say where, as in: {example}", example="save game.json"))
        if path != self.save_to and os.path.exists(path.expanduser()):
            raise BellyfulError(tr("{file} is already there. Choose another name.", file=path))
        files.check_record_path(path)
        self.save(path)
        self.save_to = path

    def save(self, path: Path) -> None:
        files.write(path, json.dumps(self.match.record(self.names)))
        self.out.print(plain(tr("Saved the record in {file}", file=path)), soft_wrap=True)

    def leave(self) -> None:
        raise Leave
