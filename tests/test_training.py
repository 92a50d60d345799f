import json

import numpy as np
import pytest

from bellyful.bots.ladder import LEVELS
from bellyful.bots.trained import usable_weights
from bellyful.bots.weights import weights_from
from bellyful.engine.learning.senses import OPTION, OWN, Notes, Tape
from scripts.training import __main__ as training
from scripts.training import selfplay
from scripts.training.contests import joined, read_tape
from scripts.training.nets import Net

LABELS = ["own.health", "option.chews", "option.glory"]
QUESTIONS = [(9, [(1, 0), (2, -3)]), (4, [(0, 1), (5, 2), (3, 3)]), (-2, [(1, 1), (0, 0)])]


def taped(net):
    """What the engine makes of QUESTIONS, and the same as arrays."""
    data = net.data()
    notes = Notes(weights_from({"policy": data, "value": data, "pack": "", "ladder": []}).policy)
    notes.tape, outputs = Tape(), []
    for health, options in QUESTIONS:
        notes.turn_to(OWN)
        notes.put("health", health)
        notes.end_row()
        for chews, glory in options:
            tape, notes.tape = notes.tape, None
            notes.sums.become(notes.network.bias)
            notes.turn_to(OWN)
            notes.put("health", health)
            notes.tape = tape
            notes.turn_to(OPTION)
            notes.put("chews", chews)
            notes.put("glory", glory)
            outputs.append(notes.output())
    return outputs, read_tape(notes.tape, len(LABELS), [len(each) for _, each in QUESTIONS], outputs, True)


@pytest.fixture
def net():
    net = Net(LABELS, np.random.default_rng(1))
    net.fit_inputs(taped(net)[1])
    return net


def test_the_engine_runs_the_network_that_was_trained(net):
    outputs, questions = taped(net)
    assert len(set(outputs)) == len(outputs)
    assert net.hidden(questions) @ net.output == pytest.approx(outputs, abs=0.002)


def test_picking_questions_keeps_each_with_its_own_rows(net):
    questions = taped(net)[1]
    picked = joined([questions, questions]).only(np.array([4, 0, 4, 2]))
    assert picked.sizes.tolist() == [3, 2, 3, 2]
    assert net.hidden(picked) @ net.output == pytest.approx(picked.targets, abs=0.002)


def test_descent_fits_its_targets(net):
    questions = taped(net)[1]
    wanted = np.float32([1, -1, 0, 2, 0.5, -2, 1])
    for _ in range(1500):
        hidden = net.hidden(questions)
        net.descend(questions, hidden, hidden @ net.output - wanted, 0.01)
    assert taped(net)[0] == pytest.approx(wanted, abs=0.15)


def test_one_seed_trains_one_player_that_the_bots_can_load(monkeypatch):
    monkeypatch.setattr(selfplay, "SURVEY", 1200)
    monkeypatch.setattr(selfplay, "ROUND", 500)
    first, again, other = (training.train("gutsy", seed, effort=0.0004) for seed in (1, 1, 2))
    assert first == again != other
    fitted = json.loads(training.as_text(training.with_ladder("gutsy", first, 1, effort=0.002)))
    usable_weights.cache_clear()
    assert len(weights_from(fitted).ladder) == LEVELS
    assert fitted["policy"] == first["policy"]
