"""One function for each call that scripts/in_line/ stands in for. test_in_line.py compiles a copy of this file."""

from typing import Any

from mypy_extensions import i64, mypyc_attr


def read(items: list[Any], place: int) -> Any:
    return items[place]


def read_native(items: list[Any], place: i64) -> Any:
    return items[place]


def read_ends(items: list[Any]) -> list[Any]:
    return [items[0], items[-1], items[-2]]


def read_number(numbers: list[int], place: int) -> int:
    return numbers[place] + numbers[0]


def read_number_native(numbers: list[int], place: i64) -> int:
    return numbers[place] + 1


def write(items: list[Any], place: int, item: Any) -> None:
    items[place] = item


def write_native(items: list[Any], place: i64, item: Any) -> None:
    items[place] = item


def write_last(items: list[Any], item: Any) -> None:
    items[-1] = item


def append(items: list[Any], item: Any) -> None:
    items.append(item)


def pop(items: list[Any], place: int) -> Any:
    return items.pop(place)


def pop_last(items: list[Any]) -> Any:
    return items.pop()


def clear(items: list[Any]) -> None:
    items.clear()


def extend(items: list[Any], more: list[Any]) -> None:
    items.extend(more)


def double(items: list[Any]) -> None:
    if len(items) < 100:
        items.extend(items)


def compare(items: list[Any], others: list[Any]) -> list[bool]:
    return [items == others, items != others, items == items.copy()]


def drop_a_copy(items: list[Any]) -> int:
    copy: list[Any] = []
    for item in items:
        copy.append(item)
    return len(copy)


def fresh(first: Any, second: Any) -> list[list[Any]]:
    return [[], [first], [first, second], [each for each in [first, second, first]]]


def drop_what_is_made(make: Any) -> int:
    return len([make(), make()])


def arithmetic(left: int, right: int) -> list[int]:
    return [left + right, left - right, left * right, left // right]


def in_place(left: int, right: int) -> list[int]:
    numbers = [left, left, left, left]
    numbers[0] += right
    numbers[1] -= right
    numbers[2] |= right
    numbers[3] &= right
    return numbers


def box(number: i64) -> list[Any]:
    return [number]


@mypyc_attr(allow_interpreted_subclasses=True)
class Base:
    pass


def first_base(items: list[Base]) -> Base:
    return items[0]
