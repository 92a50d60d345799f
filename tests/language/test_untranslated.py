"""In the pseudo-language, any ASCII letter that a player sees has missed the catalogue.

Games are loaded and played in English, and only read in the pseudo-language, as at a table whose players differ.
"""

import io
import re
from dataclasses import replace

import pytest

import bellyful
from bellyful import art
from bellyful.cli import main
from bellyful.engine.play.game import Game
from bellyful.engine.play.standings import with_standings
from bellyful.kit import setups, tr
from bellyful.language.catalogues import speaking
from bellyful.printing import generic
from bellyful.printing.document import Options, set_in_type, template_data
from bellyful.printing.typst_marks import Drawings
from bellyful.registry import spec
from bellyful.service import library
from bellyful.service.tables.guidance import course
from scripts.messages.pseudo import PSEUDO
from tests.printing.reading import pages

pytestmark = pytest.mark.usefixtures("pseudo_offered")
each_game = pytest.mark.parametrize("game_id", bellyful.games())

NAMES = ["Юля", "Яша", "Женя", "Даша", "Лёша", "Гоша", "Федя"]
WORDED = {
    "title",
    "tagline",
    "designers",
    "description",
    "text",
    "facts",
    "tips",
    "prompt",
    "label",
    "summary",
}
IDS = {"name", "type", "card", "second", "attached", "fields", "reason", "transforms"}
ON_A_MAP = r"[A-Z]\d+|(?<!\S)[a-z](?!\S)"  # the name of a hex, or the symbol in one
MOST_MOVES = 400


def untranslated(texts, but=()):
    """A text for each way that English shows."""
    words = [ON_A_MAP, *map(re.escape, sorted(but, key=len, reverse=True))]
    allowed = re.compile(rf"(?<!\w)({'|'.join(words)})(?!\w)")
    found = {tuple(re.findall("[A-Za-z]+", allowed.sub("", text))): text for text in set(texts)}
    return sorted(text for english, text in found.items() if english)


def strings(data, key=""):
    if isinstance(data, dict):
        for inner, value in data.items():
            if key in WORDED or inner not in IDS:
                yield from strings(value, key if key in WORDED else inner)
    elif isinstance(data, list | tuple):
        for value in data:
            yield from strings(value, key)
    elif isinstance(data, str):
        yield key, data


def prose(data, game):
    """What the engine's keys hold, and any phrase under the game's own that is not the id of a row of its pack."""
    ids = {text for _, text in strings([list(row.values()) for row in rows_of(game)])}
    return [text for key, text in strings(data) if key in WORDED or (" " in text and text not in ids)]


def rows_of(game):
    return [row for rows in game.pack_data().values() if isinstance(rows, list) for row in rows]


def some_setups(game_id):
    """Each player count, and each choice of variants at one of its counts."""
    counts = {}
    for players, variants in setups(game_id):
        counts.setdefault(variants, []).append(players)
    plain = [bellyful.load(game_id, players) for players in counts.pop(())]
    return plain + [
        bellyful.load(game_id, some[turn % len(some)], variants)
        for turn, (variants, some) in enumerate(counts.items())
    ]


def read_in_play(game, seed):
    match, read = game.start(seed), []
    names = NAMES[: game.players] if seed % 3 else None
    bots = [bellyful.bot(name, seed) for name in ("heuristic", "random")]
    game.catalog()  # so that any text which a game keeps is kept in English
    while not match.over and len(match.moves) < MOST_MOVES:
        seat = match.asks[0].seat
        with speaking(PSEUDO):
            read.append(match.ask_json(seat, names))
            if len(match.moves) % 5 == 0:
                read.append(match.view(seat, names))
        match.play(seat, bots[(len(match.moves) + seed) % 3 == 0].choose(match, seat))
    if not match.over:
        match.stop()
    with speaking(PSEUDO):
        for seat in (None, 0, 1):
            read += [match.log(seat, names), match.view(seat, names), match.outcome_json(seat, names)]
        read.append(with_standings(match.outcome_json(None, names), match, names))
        return prose([*read, game.catalog()], game)


def read_in_print(game):
    drawings = Drawings(game.id, thin=False)
    data = template_data(game, game.spec.materials(game), Options(), drawings)
    del drawings.texts["The rules"]  # as Markdown, with the targets of its links
    shown = {key: data[key] for key in ("words", "instructions", "credits", "differences", "rules")}
    texts = [re.sub(r"\{\w+\}", "", text) for key, text in strings(shown) if key != "kind"]
    texts += [page["folio"] for page in data["pages"]] + [
        text for each in drawings.texts.values() for text in each
    ]
    return texts, credited(game, drawings.art)


def credited(game, pictures):
    """Icons and their authors keep their names."""
    authors = art.icon_authors(game.id, pictures)
    return [name for author, icons in authors.items() for name in (author, *icons) if name]


@each_game
def test_all_that_is_read_in_play_is_translated(game_id):
    games = some_setups(game_id)
    texts = [text for seed, game in enumerate(games) for text in read_in_play(game, seed)]
    assert len(set(texts)) > 100
    assert untranslated(texts) == []


@each_game
def test_what_is_said_about_a_game_is_translated(in_pseudo, game_id):
    about = prose(spec(game_id).about(), bellyful.load(game_id))
    rulebook = re.sub(r"\]\(.*?\)", "", spec(game_id).rulebook())
    assert untranslated([*about, *rulebook.splitlines()]) == []


@each_game
def test_the_printed_game_is_translated(game_id):
    for game in some_setups(game_id):
        with speaking(PSEUDO):
            assert untranslated(*read_in_print(game)) == []


def test_the_pdf_of_plain_cards_and_a_changed_pack_is_translated(in_pseudo):
    data = bellyful.load("food-fight").pack_data()
    data["settings"]["hit_limit"] = 7
    data["cards"] = [card | {"copies": card["copies"] + 1} for card in data["cards"][1:]]
    game = bellyful.load("food-fight", pack=data)
    document = set_in_type(game, generic.materials(game), Options(backs=False, system_fonts=False))
    lines = [line for page in pages(document) for line in page.get_textpage().get_text_range().splitlines()]
    assert len(lines) > 100
    assert (
        untranslated(lines, but=credited(game, ["card-random", *(card["art"] for card in data["cards"])]))
        == []
    )


@each_game
def test_the_terminal_is_translated(pseudo_offered, game_id, capsys, monkeypatch, tmp_path):
    commands = ["back", "cards", "table", "log", "rules", "save", "help", "hint", "quit"]
    typed = [
        "help",
        "0",
        "save",
        "cards",
        "cards 999",
        "save 1",
        "save 1",
        *["1"] * 40,
        "table",
        "log",
        "quit",
    ]
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(typed)))
    for command in (f"play {game_id} --seed 1", "replay 1 --tables", f"rules {game_id} --cards"):
        with pytest.raises(SystemExit, match="0"):
            main([*command.split(), "--language", PSEUDO])
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) > 100
    assert untranslated(lines, but=[*commands, "NAME", "FILE", "game.json"]) == []


@pytest.mark.parametrize(
    ("method", "slip", "shown"),
    [
        ("prompt", lambda said: "Your move", "Your move"),
        ("event", lambda said: said + "s", "s"),
        ("outcome", lambda said: tr("Never extracted."), "Never extracted."),
        ("option", lambda said: said | {"hint": "A new key"}, "A new key"),
        ("card", lambda said: said | {"title": "Pie"}, "Pie"),
    ],
)
def test_a_slip_is_found(method, slip, shown):
    game = bellyful.load("food-fight")
    sound = type(game.wording)
    slipping = type("Slipping", (sound,), {method: lambda *given: slip(getattr(sound, method)(*given))})
    found = untranslated(read_in_play(Game(replace(game.spec, wording=slipping), game.pack, 3, ()), 1))
    assert found and all(text.endswith(shown) for text in found)


@each_game
def test_the_guide_and_the_summary(game_id):
    def texts():
        guide, summary = course(spec(game_id)).guide, library.rules(game_id)["summary"]
        points = [summary["goal"], *summary["turn"], summary["end"]]
        return [
            guide.closing,
            *(step.text for step in guide.steps),
            *(p["title"] + p["text"] for p in points),
        ]

    english = texts()  # which must not be what is remembered for the next reader
    with speaking(PSEUDO):
        assert len(texts()) == len(english)
        assert untranslated(texts()) == []
