import itertools

from bellyful.games.grunt_growl_tear.rules.board import FAR, MOST_WALKS_KEPT, Board


def corridor(length):
    return Board(list(range(length)), [0] * length, [False] * length)


def test_a_walk_is_measured_again_when_an_obstacle_has_moved():
    board = corridor(5)
    obstacles = [2]
    assert board.steps_to(0, obstacles) == [0, 1, FAR, FAR, FAR]
    obstacles[0] = 4
    assert board.steps_to(0, obstacles) == [0, 1, 2, 3, FAR]
    assert board.steps_to(4, []) == [4, 3, 2, 1, 0]


def test_a_board_keeps_only_so_many_walks():
    board = corridor(16)
    first = board.steps_to(0, [])
    assert board.steps_to(0, []) is first
    for goal, *obstacles in itertools.islice(itertools.permutations(range(16), 3), MOST_WALKS_KEPT):
        board.steps_to(goal, obstacles)
    again = board.steps_to(0, [])
    assert again == first and again is not first
