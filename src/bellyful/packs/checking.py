"""Finding every mistake in a draft at once.

The checks between rows need a whole pack. So a wrong cell gets a stand-in, and to keep a stand-in from being
blamed on the designer, the checks run with several and only what they all find is reported.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from bellyful.engine.errors import PackError
from bellyful.engine.play.spec import GameSpec
from bellyful.packs import translations
from bellyful.packs.art_names import is_picture_file
from bellyful.packs.cells import shown
from bellyful.packs.characters import UNSHOWABLE, code_point, draws_nothing
from bellyful.packs.draft import Draft, Entry, Mistake, Place, unknown_name
from bellyful.packs.layout import PACK, Column, Sheet, key
from bellyful.packs.model import Pack, Problem, all_problems, with_print_only
from bellyful.packs.own import own_pack
from bellyful.packs.pictures import gathering
from bellyful.packs.pictures.gathering import why_no_file
from bellyful.packs.print_only import COLUMN as PRINT_ONLY
from bellyful.packs.print_only import notices, set_aside
from bellyful.packs.setups import setup_failures

_TRIES = 6
_MOST_LISTED = 200
_MOST_NOTES = 20
_MOST_PICTURES = 20  # finding the nearest of thousands of icons is slow


@dataclass
class Report:
    pack: Pack | None
    """None if there are mistakes."""
    mistakes: list[Mistake]
    failures: list[str] = field(default_factory=list)
    """What fails the check of a pack that still opens: a name that cannot be seen, or set-ups that it cannot fill."""
    notes: list[str] = field(default_factory=list)
    pictures: list[tuple[str, Mistake]] = field(default_factory=list)
    """Each name of a picture that is not one of the pack's own, and where it stands."""

    def warnings(self, art: Sequence[str]) -> list[str]:
        """What does not stop the pack from being played. `art` is the names of the pictures that there are."""
        known = set(art)
        lines = list(self.notes)
        unknown = [each for each in self.pictures if each[0] not in known]
        if files := list(dict.fromkeys(name for name, _ in unknown if is_picture_file(name))):
            lines.insert(0, _came_without(files))
        for name, where in [each for each in unknown if not is_picture_file(each[0])][:_MOST_PICTURES]:
            near = get_close_matches(name[:80], art, n=1)
            hint = f" Did you mean {near[0]!r}?" if near else ""
            lines.append(str(replace(where, message=f"There is no picture named {shown(name)}.{hint}")))
        return lines

    def lines(self) -> list[str]:
        more = len(self.mistakes) - _MOST_LISTED
        listed = [str(mistake) for mistake in self.mistakes[:_MOST_LISTED]]
        return listed + [f"... and {more:,} more."] * (more > 0) + self.failures

    def summary(self, subject: str) -> str:
        count = len(self.mistakes) + len(self.failures)
        heading = f"{subject} has {count:,} {'mistake' if count == 1 else 'mistakes'}:"
        return "\n".join([heading, *(f"  {line}" for line in self.lines())])


def _came_without(files: list[str]) -> str:
    more = len(files) - _MOST_PICTURES
    names = ", ".join(map(shown, files[:_MOST_PICTURES])) + (f" and {more:,} more" if more > 0 else "")
    return (
        f"These pictures did not come with the pack, and will not show: {names}. Keep them in the pack's folder. "
        "To upload or send it, zip it together with them."
    )


def check(spec: GameSpec, draft: Draft, try_setups: bool) -> Report:
    _check_identity(spec, draft)
    draft.match_names()
    translations.take_in(draft)
    for sheet in draft.sheets.values():
        if sheet.single and (sheet.name in draft.entries or sheet.name == PACK):
            draft.entry(sheet, Place())
    pack: Pack | None = None
    try:
        pack = spec.pack.model_validate(_data(draft))
    except ValidationError as error:
        _note_errors(draft, error.errors())
    is_patched = pack is None or any(entry.wrong for entries in draft.entries.values() for entry in entries)
    packs = [pack] if pack is not None and not is_patched else _patched(spec, draft)
    findings = [_findings(spec, each, try_setups) for each in packs]
    problems, failures = findings[0]
    for other_problems, other_failures in findings[1:]:
        places = {problem[:3] for problem in other_problems}
        problems = [problem for problem in problems if problem[:3] in places]
        failures = [failure for failure in failures if failure in other_failures]
    for problem in problems:
        _note_problem(draft, problem)
    order = [None, *draft.sheets]
    mistakes = sorted(
        dict.fromkeys(draft.mistakes),
        key=lambda each: (
            order.index(each.sheet) if each.sheet in order else 0,
            each.place.line or each.place.row or 0,
            each.place.letter.rjust(3),
        ),
    )
    report = Report(None if mistakes else pack, mistakes, failures, draft.notes)
    _check_pictures(draft, report)
    _check_characters(draft, report)
    if report.pack is not None:
        report.notes += notices(report.pack)
    return report


def _check_characters(draft: Draft, report: Report) -> None:
    """None of these keeps a pack from opening or is put right, since saved games know their cards by name."""
    notes = []
    for entry, column, text in _texts(draft):
        if text.strip() and draws_nothing(text):
            message = f"It looks blank, but holds {code_point(text.strip()[0])}, which draws nothing."
            if column.required:
                report.failures.append(str(entry.mistake(column.name, f"{message} Type a name.")))
            else:
                notes.append(entry.mistake(column.name, f"{message} Clear it."))
        elif found := UNSHOWABLE.search(text):
            message = f"It holds {code_point(found[0])}, which cannot be shown. Type it again."
            notes.append(entry.mistake(column.name, message))
    report.notes += map(str, notes[:_MOST_NOTES])


def _texts(draft: Draft) -> Iterator[tuple[Entry, Column, str]]:
    for entries in draft.entries.values():
        for entry in entries:
            for column in entry.sheet.columns:
                if column.kind is str and not column.names_from and (value := entry.values.get(column.name)):
                    yield entry, column, "\n".join(value) if column.many else value


def _check_pictures(draft: Draft, report: Report) -> None:
    """A name that no file of the pack can have is never looked for, so the pack still opens."""
    report.pictures = [each for each in gathering.named_in(draft) if each[0] not in draft.pictures]
    unfit = {name: why for name, _ in report.pictures if is_picture_file(name) and (why := why_no_file(name))}
    failures = [replace(where, message=unfit[name]) for name, where in report.pictures if name in unfit]
    report.failures += map(str, failures[:_MOST_PICTURES])
    refused = {(each.sheet, each.place, each.column) for each in draft.mistakes}
    report.pictures = [
        (name, where)
        for name, where in report.pictures
        if name not in unfit and (where.sheet, where.place, where.column) not in refused
    ]


def _check_identity(spec: GameSpec, draft: Draft) -> None:
    """In a pack for another game or a later release, every other mistake would be noise."""
    for entry in draft.entries.get(PACK, []):
        game, version = entry.values.get("game"), entry.values.get("format")
        if game is not None and key(game) not in (key(spec.id), key(spec.title)):
            raise PackError(f"It is a pack for the game {shown(game)}, not {spec.id!r}.")
        if game is not None:
            entry.values["game"] = spec.id
        if isinstance(version, int) and version > Pack.model_fields["format"].default:
            raise PackError(f"It has format {version}, from a newer release of Bellyful. Upgrade to open it.")


def _data(draft: Draft) -> dict[str, Any]:
    data = dict(draft.entries[PACK][0].values) | ({"pictures": draft.pictures} if draft.pictures else {})
    for name, entries in draft.entries.items():
        if name != PACK:
            data[name] = (
                entries[0].values if draft.sheets[name].single else [entry.values for entry in entries]
            )
    return data


def _note_errors(draft: Draft, errors: list[ErrorDetails]) -> None:
    for error in errors:
        path: list[Any] = list(error["loc"])
        sheet = draft.sheets[path.pop(0) if path and path[0] in draft.sheets else PACK]
        if (not sheet.single and not path) or sheet.name not in draft.entries:
            message = "The pack has no such sheet." if error["type"] == "missing" else _explain(error, None)
            draft.mistakes.append(Mistake(message, sheet.name))
            continue
        entry = draft.entries[sheet.name][0 if sheet.single else path.pop(0)]
        column = sheet.column(path[0]) if path else None
        if column is None:
            draft.mistakes.append(entry.mistake(None, _explain(error, None)))
        elif error["type"] != "missing":
            given = entry.values.get(column.name)
            for message in _effect_errors(column, given) or [_explain(error, column)]:
                draft.refuse(entry, column.name, error["input"], message)
        elif column.name not in entry.wrong:
            _note_missing(draft, entry, column)


def _note_missing(draft: Draft, entry: Entry, column: Column) -> None:
    entry.wrong[column.name] = None
    needs = column.description + ("" if column.allowed() == "text" else f" It must be {column.allowed()}.")
    if entry.sheet.single:
        draft.mistakes.append(entry.mistake(column.name, f"{column.name} has no value. {needs}"))
    elif column.name in entry.places or not any(place.letter for place in entry.places.values()):
        draft.mistakes.append(entry.mistake(column.name, f"It cannot be blank. {needs}"))
    else:
        draft.mistakes.append(Mistake(f"There is no column headed {column.name!r}.", entry.sheet.name))


def _effect_errors(column: Column, given: object) -> list[str]:
    """The model stops at a cell's first wrong effect."""
    messages = []
    if column.vocabulary and isinstance(given, str):
        for effect in given.replace("\n", ";").split(";")[:20]:
            try:
                column.vocabulary.parse(effect)
            except ValueError as error:
                messages.append(str(error))
    return messages


def _explain(error: ErrorDetails, column: Column | None) -> str:
    kind, given, limit = error["type"], error["input"], error.get("ctx", {})
    if kind in ("value_error", "assertion_error"):
        return str(limit["error"])
    if kind in ("too_long", "too_short"):
        bound = f"at most {limit['max_length']}" if kind == "too_long" else f"at least {limit['min_length']}"
        return f"It has {len(given):,} {'items' if column else 'rows'}, and must have {bound}."
    if kind == "string_unicode":
        return f"{shown(given)} holds half of a character, which is not text. Type it again."
    if kind == "string_too_long":
        return f"It has {len(given):,} letters, and must have at most {limit['max_length']:,}."
    if column is None:
        return f"{error['msg']}."
    if kind == "literal_error" and column.kind is str:
        return unknown_name(column.name, given, list(column.choices))
    if kind == "string_too_short" and not given.strip():
        return f"It cannot be blank. {column.description}"
    if kind in ("literal_error", "less_than_equal", "greater_than_equal"):
        return f"It must be {column.allowed_item()}, not {shown(given)}."
    if kind == "string_pattern_mismatch":
        return f"{shown(given)} is not in the right form. {column.description}"
    return f"{error['msg']}, not {shown(given)}."


def _patched(spec: GameSpec, draft: Draft) -> Iterator[Pack]:
    """The draft as whole packs, each with different stand-ins for what is wrong."""
    own = own_pack(spec)
    examples = own.model_dump()
    for attempt in range(_TRIES):
        lists = {
            name: [_patch(each, draft.sheets[name].rows(examples), attempt) for each in entries]
            for name, entries in draft.entries.items()
        }
        lists, aside = set_aside(spec.pack, lists)
        values = lists[PACK][0]
        for name, sheet in draft.sheets.items():
            if name == PACK:
                continue
            if name in draft.entries:
                rows = [_row(sheet, each) for each in lists[name]]
                values[name] = rows[0] if sheet.single else rows
            elif sheet.required:
                values[name] = getattr(own, name) if sheet.single or attempt % 2 == 0 else []
        yield with_print_only(spec.pack.model_construct(**values), aside)


def _patch(entry: Entry, examples: list[dict[str, Any]], attempt: int) -> dict[str, Any]:
    values = dict(entry.values)
    for column in entry.sheet.columns:
        if column.name in entry.wrong:
            stand_ins = _stand_ins(column, entry.wrong[column.name], examples)
            values[column.name] = stand_ins[attempt % len(stand_ins)]
    if "name" in entry.wrong:
        values["name"] = f"row {entry.place.row}"
    return values


def _stand_ins(column: Column, given: object, examples: list[dict[str, Any]]) -> list[Any]:
    if column.for_show and column.name == PRINT_ONLY:
        return ["?"]  # whatever was typed, the row is not for play
    if column.choices and not column.many:
        near = get_close_matches(str(given).lower(), list(map(str, column.choices)), n=1)
        return near if near and column.kind is str else list(column.choices)
    found = [] if column.required else [column.default]
    if column.kind is int and not column.many:
        found += [bound for bound in (column.least, column.most) if bound is not None]
    for example in [] if column.language else examples:
        if column.name in example and example[column.name] not in found:
            found.append(example[column.name])
    return found or [[] if column.many else column.kind()]


def _row(sheet: Sheet, values: dict[str, Any]) -> BaseModel:
    try:
        return sheet.model.model_validate(values)
    except ValidationError:
        return sheet.model.model_construct(**values)


def _findings(spec: GameSpec, pack: Pack, try_setups: bool) -> tuple[list[Problem], list[str]]:
    problems: list[Problem] = []
    failures: list[str] = []
    is_whole = _is_valid(spec, pack)
    # A game's checks may take for granted what a patched pack does not give them.
    with suppress(*() if is_whole else (Exception,)):
        for problem in all_problems(pack):
            problems.append(problem)
    with suppress(*() if is_whole and not problems else (Exception,)):
        if try_setups and is_whole:
            failures = setup_failures(spec, pack)
    return problems, failures


def _is_valid(spec: GameSpec, pack: Pack) -> bool:
    try:
        spec.pack.model_validate(pack.model_dump(warnings=False))
    except ValidationError:
        return False
    return True


def _note_problem(draft: Draft, problem: Problem) -> None:
    sheet = draft.sheets.get(problem.sheet)
    entries = draft.entries.get(problem.sheet, [])
    index = 0 if sheet and sheet.single else problem.row
    if index is None or index >= len(entries):
        draft.mistakes.append(Mistake(problem.message, problem.sheet, column=problem.column))
    elif problem.column not in entries[index].wrong:
        value = entries[index].values.get(problem.column or "")
        run_together = isinstance(value, list) and any("," in str(item) or ";" in str(item) for item in value)
        advice = " In a list, put each item on a line of its own." if run_together else ""
        draft.mistakes.append(entries[index].mistake(problem.column, problem.message + advice))
