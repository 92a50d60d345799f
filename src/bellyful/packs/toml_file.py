"""A pack as TOML, or as the plain data that TOML gives."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

import tomli_w

from bellyful.engine.errors import PackError
from bellyful.packs import limits
from bellyful.packs.draft import Draft, Entry, Mistake, Place, unknown_column, unknown_name
from bellyful.packs.layout import PACK, Sheet, key
from bellyful.packs.model import takes_pictures

Lines = dict[tuple[str, int, str], int]
"""The line of each key, by its table, the table's index in its list, and the key. A table's own key is ""."""

_PASTED = {
    "\u201c\u201d": 'Use straight quotation marks ("), not curly ones.',
    "\u00a0": "The line has a no-break space: type a plain one in its place.",
}
_TOKEN = re.compile(
    r"""^[ \t]*\[\[?[ \t"']*(?P<table>[\w -]+)["' \t]*\]\]?[ \t]*(?=\#|$)
    | ^[ \t]*["']?(?P<key>[\w-][\w :-]*+)["']?[ \t]*=
    | "{3}(?:\\.|[^\\])*?"{3,5} | '{3}.*?'{3,5} | "(?:\\.|[^"\\\n])*" | '[^'\n]*' | \#[^\n]*""",
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)


def write_toml(sheets: dict[str, Sheet], data: dict[str, Any]) -> bytes:
    return "\n".join(block for sheet in sheets.values() for block in _blocks(sheet, data)).encode()


def _blocks(sheet: Sheet, data: dict[str, Any]) -> Iterator[str]:
    if sheet.name == PACK:
        # An empty list has no tables to write, and a plain key must come before every table.
        empty = "".join(
            _pair(name, []) for name, rows in data.items() if rows == [] and not sheet.column(name)
        )
        pairs = (
            (_comment(column.description) if column.for_show else "") + _pair(column.name, data[column.name])
            for column in sheet.columns
        )
        yield "".join(pairs) + empty
    elif sheet.single:
        row = data[sheet.name]
        pairs = (
            _comment(column.description) + _pair(column.name, row[column.name]) for column in sheet.columns
        )
        yield f"[{sheet.name}]\n{''.join(pairs)}"
    else:
        yield "".join(map(_comment, _explanation(sheet)))
        for row in sheet.rows(data):
            said = [
                column.name
                for column in sheet.columns
                if row[column.name] or row[column.name] != column.default
            ]
            yield f"[[{sheet.name}]]\n" + "".join(_pair(name, row[name]) for name in said)


def _explanation(sheet: Sheet) -> Iterator[str]:
    yield f"{sheet.name}: {sheet.description}".strip()
    for column in sheet.columns:
        kind = "true or false" if column.kind is bool else "a list" if column.many else column.allowed()
        yield f"  {column.name} ({kind}): {column.description}"
        for word in column.vocabulary.words.values() if column.vocabulary else ():
            yield f"      {word.name}: {word.meaning}"
            for name, parameter in word.parameters.items():
                yield f"          {name} ({parameter.allowed()}): {parameter.meaning}"


def _comment(text: str) -> str:
    return "".join(f"# {line}\n" for line in text.splitlines())


def _pair(name: str, value: object) -> str:
    if value is None:
        return ""
    # A multi-line string would lose a carriage return.
    return tomli_w.dumps({name: value}, multiline_strings=isinstance(value, str) and "\r" not in value)


def read_toml(draft: Draft, text: str) -> None:
    # Parsing a dotted key takes the square of its length.
    if re.search(r"^[ \t\[]*+(?:[\w\"' \t-]++\.){200}", text, re.MULTILINE):
        raise PackError("It is not a pack: one of its keys has hundreds of parts.")
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise PackError(f"It is not valid TOML: {error}.{_quoted_line(text, str(error))}") from None
    except (RecursionError, ValueError):
        raise PackError("It is not a pack: it holds a huge number or endlessly nested lists.") from None
    read_data(draft, data, _lines(text))


def _quoted_line(text: str, error: str) -> str:
    found = re.search(r"at line (\d+)", error)
    line = text.split("\n")[int(found[1]) - 1].strip() if found else ""
    advice = "".join(f" {words}" for letters, words in _PASTED.items() if set(letters) & set(line))
    if bare := re.match(r"([\w-]+:[\w-]+)\s*=", line):
        advice += f' Put the key in quotation marks: "{bare[1][:40]}".'
    return f"{advice} The line reads: {line[:100]}" if line else ""


def _lines(text: str) -> Lines:
    lines: Lines = {}
    seen: Counter[str] = Counter()
    table, index, line, position = PACK, 0, 1, 0
    for token in _TOKEN.finditer(text):
        line += text.count("\n", position, token.start())
        position = token.start()
        if token["table"]:
            table = key(token["table"])
            index = seen[table]
            seen[table] += 1
            lines[table, index, ""] = line
        elif token["key"]:
            lines[table, index, key(token["key"])] = line
    return lines


def read_data(draft: Draft, data: Mapping[Any, Any], lines: Lines) -> None:
    plain = {}
    for name, given in data.items():
        sheet = draft.sheet(name)
        place = Place(line=lines.get((key(name), 0, "")) or lines.get((PACK, 0, key(name))))
        if name == "pictures" and takes_pictures(draft.sheets[PACK].model):
            draft.pictures = {} if given is None else given
        elif sheet is not None and sheet.name != PACK:
            _read_sheet(draft, sheet, given, place, lines)
        elif isinstance(given, Mapping | list) and not draft.sheets[PACK].column(name):
            draft.mistakes.append(Mistake(unknown_name("sheet", name, list(draft.sheets)[1:]), None, place))
        else:
            plain[name] = given
    _read_entry(draft, draft.entry(draft.sheets[PACK], Place()), plain, 0, lines)


def _read_sheet(draft: Draft, sheet: Sheet, given: object, place: Place, lines: Lines) -> None:
    rows: list[Any] = given if isinstance(given, list) else [given]
    if len(rows) > limits.ROWS:
        raise limits.too_large(f"The sheet {sheet.name}", f"{limits.ROWS:,} rows")
    if not all(isinstance(row, Mapping) for row in rows) or (sheet.single and len(rows) != 1):
        form = f"one table, [{sheet.name}]" if sheet.single else f"a table for each row, [[{sheet.name}]]"
        draft.mistakes.append(Mistake(f"Write it as {form}.", sheet.name, place))
    elif sheet.name in draft.entries:
        draft.mistakes.append(Mistake("Its name is spelt in two ways. Keep to one.", sheet.name, place))
    else:
        draft.entries[sheet.name] = []
        for index, row in enumerate(rows):
            entry = draft.entry(sheet, Place(index + 1, line=lines.get((key(sheet.name), index, ""))))
            _read_entry(draft, entry, row, index, lines)


def _read_entry(draft: Draft, entry: Entry, row: Mapping[Any, Any], index: int, lines: Lines) -> None:
    sheet = entry.sheet
    for name, given in row.items():
        line = lines.get((key(sheet.name), index, key(name)))
        place = Place(line=line) if line else entry.place
        column = sheet.column(name)
        if column is None:
            message = unknown_column(sheet, name)
            draft.mistakes.append(Mistake(message, sheet.name, place))
        elif column.name in entry.places:
            draft.mistakes.append(Mistake("It is given twice. Keep one.", sheet.name, place, column.name))
        else:
            entry.places[column.name] = place
            if given is not None:
                draft.fill(entry, column, given, is_cell=False)
