"""What is declared once reaches everywhere that it should."""

from pathlib import Path
from typing import get_type_hints

import pytest
from pydantic import TypeAdapter

from bellyful.server.jobs.commands import JOB_COMMANDS
from bellyful.service import shapes
from bellyful.service.assignments.commands import ASSIGNMENT_COMMANDS
from bellyful.service.classes.orders import TEACHER_ORDERS
from bellyful.service.commands import Sender
from bellyful.service.errors import NotAllowed, UnknownToken
from bellyful.service.tables.commands import TABLE_COMMANDS, NewTable
from bellyful.service.tables.controls import HOST_CONTROLS
from bellyful.service.tables.links import LINK_COMMANDS
from bellyful.service.tables.saved import SavedTable, Use, fields_for

MESSAGES = {
    "rematch_against": {"bot": "level:1"},
    "offer": {"host_token": None},
    "back": {"ask": 1},
    "host": {"action": "unlock"},
    "moves": {"ask": 1, "option": 0},
    "react": {"reaction": "wow"},
}


def test_the_states_type_lists_the_fields_that_are_shown():
    def plain(hints):
        return {name: TypeAdapter(hint).json_schema() for name, hint in hints.items()}

    assert list(get_type_hints(shapes.TableFields)) == list(fields_for(Use.SHOWN))
    shown = {name: get_type_hints(SavedTable)[name] for name in fields_for(Use.SHOWN)}
    assert plain(get_type_hints(shapes.TableFields)) == plain(shown)


async def test_a_state_has_the_keys_of_its_type(host):
    code, _, (token, _) = await host.table("human", "human")
    assert (await host.look(code, token)).keys() == get_type_hints(shapes.State).keys()


async def test_every_option_is_stored_shown_and_kept_by_a_rematch(host):
    options = {"turn_seconds": 30, "stand_in_seconds": None, "hints": False, "reactions": False, "first": 1}
    assert all(NewTable.model_fields[name].default != value for name, value in options.items())
    code, token, _ = await host.table("human", "human", **options)
    for action in ("lock", "pause", "end"):
        await host.send(code, token, "host", action=action)
    await host.service.close()
    again = await host.look((await host.send(code, token, "rematch"))["code"], token)
    assert {name: again[name] for name in options} == options
    assert (again["locked"], again["paused"], again["status"], again["rematch"]) == (
        True,
        False,
        "playing",
        None,
    )


@pytest.mark.parametrize(
    "name", [name for name, each in TABLE_COMMANDS.items() if each.senders != Sender.ANYONE]
)
async def test_a_command_is_refused_from_anyone_but_its_senders(host, name):
    code, token, players = await host.table("human", "human")
    before, command = host.store.tables[code], TABLE_COMMANDS[name]
    fields = MESSAGES.get(name) or dict.fromkeys(command.parameters, 1)
    for sender, held in {Sender.SPECTATOR: None, Sender.PLAYER: players[0], Sender.HOST: token}.items():
        if sender not in command.senders:
            with pytest.raises(NotAllowed if held else UnknownToken):
                await host.send(code, held, name, **fields)
    assert host.store.tables[code] == before


def test_the_docs_name_every_command():
    docs = (Path(__file__).parents[2] / "docs" / "http.md").read_text(encoding="utf-8")
    assert [
        name
        for name in (*TABLE_COMMANDS, *LINK_COMMANDS, *ASSIGNMENT_COMMANDS, *JOB_COMMANDS)
        if f"/{name}`" not in docs
    ] == []
    assert [name for name in (*HOST_CONTROLS, *TEACHER_ORDERS) if f"`{name}`" not in docs] == []
