"""How the drawings of a torso and its limbs fit together into a figure.

Every drawing is 100 by 100. A figure is FIGURE by FIGURE, with the torso in the middle and the limbs behind it.
"""

import math
from itertools import pairwise

from bellyful.games.grunt_growl_tear.pack import LIMB_TYPES, LimbRow
from bellyful.games.grunt_growl_tear.text.shapes import BodySpot, SpareSpot

FIGURE = 260

# Each type is drawn pointing this way, in degrees clockwise from east, from a joint near the opposite side.
_DRAWN_POINTING = {"arm": 0, "leg": 90, "tail": 180, "head": 270}
_JOINTS = {"arm": (8, 50), "leg": (50, 8), "tail": (92, 50), "head": (50, 92)}
_SPOT_RADIUS = 32

# The ways that one, two or more spots of a type would like to point
_ALONE = {"head": 270, "arm": 0, "leg": 90, "tail": 180}
_PAIRED = {"head": (240, 300), "arm": (0, 180), "leg": (65, 115), "tail": (150, 205)}
_LEAST_GAP = 40


def spots_for(limbs: list[LimbRow]) -> list[BodySpot]:
    angles = _angles([limb.type for limb in limbs])
    return [
        {"type": limb.type, "limb": limb.name, **_spot_at(angle)}
        for limb, angle in zip(limbs, angles, strict=True)
    ]


def spare_spots_for(limbs: list[LimbRow], count: int) -> list[SpareSpot]:
    """Each in the middle of the widest gap that is left."""
    angles = _angles([limb.type for limb in limbs])
    for _ in range(count):
        ring = sorted(angles) or [0]
        gap, start = max((end - start, start) for start, end in pairwise([*ring, ring[0] + 360]))
        angles.append((start + gap // 2) % 360)
    return [_spot_at(angle) for angle in angles[len(limbs) :]]


def _spot_at(angle: int) -> SpareSpot:
    x = round(FIGURE / 2 + _SPOT_RADIUS * math.cos(math.radians(angle)))
    y = round(FIGURE / 2 + _SPOT_RADIUS * math.sin(math.radians(angle)))
    transforms = {each: _transform(each, x, y, angle) for each in LIMB_TYPES}
    return SpareSpot(x=x, y=y, angle=angle, transforms=transforms)


def _angles(types: list[str]) -> list[int]:
    """Spots point where their type belongs, or failing that are spread evenly."""
    angles = []
    for index, each in enumerate(types):
        angles.append(
            _ALONE[each] if types.count(each) == 1 else _PAIRED[each][types[:index].count(each) % 2]
        )
    gaps = [
        abs((first - second + 180) % 360 - 180) for at, first in enumerate(angles) for second in angles[:at]
    ]
    if min(gaps, default=360) >= _LEAST_GAP:
        return angles
    order = sorted(range(len(types)), key=lambda index: angles[index])
    return [round(360 * order.index(index) / len(types)) for index in range(len(types))]


def _transform(limb_type: str, x: int, y: int, angle: int) -> str:
    """A limb that would end up upside down is mirrored instead."""
    turn = (angle - _DRAWN_POINTING[limb_type] + 180) % 360 - 180
    joint_x, joint_y = _JOINTS[limb_type]
    mirrored = abs(turn) > 90 and limb_type in ("arm", "tail")
    pose = f"rotate({turn % 360 - 180}) scale(-1 1)" if mirrored else f"rotate({turn})"
    return f"translate({x} {y}) {pose} translate({-joint_x} {-joint_y})"
