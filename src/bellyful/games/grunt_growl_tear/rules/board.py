"""A map's geometry, worked out once: neighbours, distances, wedges, lines of sight and walks."""

from typing import Final, final

from bellyful.kit import includes

NOWHERE: Final = -1
FAR: Final = 1000  # steps, where no way leads
MOST_WALKS_KEPT: Final = 512

# The six directions run clockwise from east. These are their steps in axial coordinates.
_STEP_Q: Final = [1, 0, -1, -1, 0, 1]
_STEP_R: Final = [0, 1, 1, 0, -1, -1]
_FACING_BITS: Final = [1 << facing for facing in range(6)]

# A hex's corners, on a grid stretched so that every centre and corner is at whole numbers.
_CORNER_X: Final = [0, 1, 1, 0, -1, -1]
_CORNER_Y: Final = [-2, -1, 1, 2, 1, -1]


def opposite(direction: int) -> int:
    return direction + 3 if direction < 3 else direction - 3


@final
class Board:
    """Hexes are numbered in reading order. Every second row lies half a hex further right."""

    def __init__(self, columns: list[int], rows: list[int], walls: list[bool]) -> None:
        size = self.size = len(columns)
        self.columns = columns
        self.rows = rows
        self.walls = walls
        self.slants = [columns[hex] - rows[hex] // 2 for hex in range(size)]
        self.edges: list[int] = []  # the edge spaces that are not walls
        self.by_a_wall: list[bool] = []
        self.distances: list[list[int]] = [[] for _ in range(size)]  # from each hex to each
        self.neighbours: list[list[int]] = []  # of each hex by direction, with NOWHERE for a wall or the edge
        self._wedges: list[list[int]] = [[] for _ in range(size)]
        self._bearings: list[list[int]] = [[] for _ in range(size)]
        self._screens: list[list[int] | None] = [None] * (size * size)
        self._walks: dict[tuple[int, ...], list[int]] = {}
        self._link()
        self._survey()

    def _link(self) -> None:
        numbers = {(self.slants[hex], self.rows[hex]): hex for hex in range(self.size)}
        for hex in range(self.size):
            around = [
                numbers.get((self.slants[hex] + _STEP_Q[way], self.rows[hex] + _STEP_R[way]), NOWHERE)
                for way in range(6)
            ]
            if NOWHERE in around and not self.walls[hex]:
                self.edges.append(hex)
            self.by_a_wall.append(any([each >= 0 and self.walls[each] for each in around]))
            self.neighbours.append([NOWHERE if each < 0 or self.walls[each] else each for each in around])

    def _survey(self) -> None:
        wedges: dict[tuple[int, int], int] = {}
        bearings: dict[tuple[int, int], int] = {}
        for start in range(self.size):
            for end in range(self.size):
                q = self.slants[end] - self.slants[start]
                r = self.rows[end] - self.rows[start]
                if (q, r) not in wedges:
                    wedges[q, r] = _facings_towards(q, r)
                    bearings[q, r] = _bearing_of(q, r)
                self.distances[start].append(max(abs(q), abs(r), abs(q + r)))
                self._wedges[start].append(wedges[q, r])
                self._bearings[start].append(bearings[q, r])

    def neighbour(self, hex: int, direction: int) -> int:
        """The next hex that way, or NOWHERE at a wall or the edge."""
        return self.neighbours[hex][direction]

    def distance(self, start: int, end: int) -> int:
        """In steps, ignoring obstacles (GGT-R5)."""
        return self.distances[start][end]

    def in_front(self, start: int, facing: int, end: int) -> bool:
        """Whether `end` is in the wedge that extends the three front hexes (GGT-R14, GGT-R36)."""
        return self._wedges[start][end] & _FACING_BITS[facing] != 0

    def bearing(self, start: int, end: int) -> int:
        """The direction that points most nearly at `end`."""
        return self._bearings[start][end]

    def steps_to(self, goal: int, obstacles: list[int]) -> list[int]:
        """How long a walk it is from each hex, round the walls and these obstacles. The list is shared."""
        key = (goal, *obstacles)
        steps = self._walks.get(key)
        if steps is None:
            if len(self._walks) >= MOST_WALKS_KEPT:
                self._walks.clear()
            steps = self._walks[key] = self._walk_from(goal, obstacles)
        return steps

    def _walk_from(self, goal: int, obstacles: list[int]) -> list[int]:
        steps = [FAR] * self.size
        steps[goal] = 0
        reached = [goal]
        for hex in reached:
            for onward in self.neighbours[hex]:
                if onward >= 0 and steps[onward] == FAR and not includes(obstacles, onward):
                    steps[onward] = steps[hex] + 1
                    reached.append(onward)
        return steps

    def screens(self, start: int, end: int) -> list[int]:
        """Pairs of hexes, end to end, that hide `end` from `start` when both of a pair are filled (GGT-R36).

        A hex that the line cuts through is paired with itself. Where it runs along an edge, the two sides pair.
        """
        screens = self._screens[start * self.size + end]
        if screens is None:
            screens = self._screens[start * self.size + end] = self._trace(start, end)
        return screens

    def _trace(self, start: int, end: int) -> list[int]:
        screens: list[int] = []
        grazed: list[int] = []
        length = self.distance(start, end)
        run, fall = self._x(end) - self._x(start), self._y(end) - self._y(start)
        # How far to one side of the line: each corner from its hex's centre, and then each centre.
        corners = [run * _CORNER_Y[corner] - fall * _CORNER_X[corner] for corner in range(6)]
        widest = max(corners)
        along_edges = corners.count(widest) == 2
        for hex, distance in enumerate(self.distances[start]):
            if distance < length and self.distance(hex, end) < length:
                aside = abs(run * (self._y(hex) - self._y(start)) - fall * (self._x(hex) - self._x(start)))
                if aside < widest:
                    screens.extend([hex, hex])
                elif aside == widest and along_edges:
                    grazed.append(hex)
        for first in grazed:
            for second in grazed:
                if first < second and self.distance(first, second) == 1:
                    screens.extend([first, second])
        return screens

    def _x(self, hex: int) -> int:
        return 2 * self.slants[hex] + self.rows[hex]

    def _y(self, hex: int) -> int:
        return 3 * self.rows[hex]


def _bearing_of(q: int, r: int) -> int:
    best = 0
    best_reach = 0
    for way in range(6):
        reach = (2 * q + r) * (2 * _STEP_Q[way] + _STEP_R[way]) + 3 * r * _STEP_R[way]
        if reach > best_reach:
            best = way
            best_reach = reach
    return best


def _facings_towards(q: int, r: int) -> int:
    """One bit for each facing whose wedge holds this offset."""
    facings = 0
    for facing in range(6):
        left = (facing + 5) % 6
        right = (facing + 1) % 6
        if _STEP_Q[left] * r >= _STEP_R[left] * q and q * _STEP_R[right] >= r * _STEP_Q[right]:
            facings |= _FACING_BITS[facing]
    return facings
