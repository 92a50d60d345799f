"""What a workbook tells its editor about the columns and the effects."""

from collections.abc import Iterable, Iterator

from bellyful.packs.cells import write_cell
from bellyful.packs.layout import Sheet
from bellyful.packs.vocabulary import Amount, Effect, Vocabulary, Word

COLUMN_HEADINGS = ("Sheet", "Column or setting", "What it means", "It must be", "If blank")
EFFECT_HEADINGS = ("Write", "What it does", "Its parameters", "Where it goes")


def advice(game: str) -> list[str]:
    return [
        "Change the sheets with yellow tabs. To add a card, copy a row and give it a new name.",
        "A card's rules text is made from its effects. The effects sheet lists them: put ; between two.",
        "In a list, put each item on a line of its own: Alt+Enter in Excel, Ctrl+Enter in most others.",
        "For remarks or sums of your own, add a column or a sheet whose name starts with #.",
        f"Save as .xlsx, then find any mistakes with: bellyful pack check {game} FILE",
    ]


def columns(sheets: Iterable[Sheet]) -> Iterator[tuple[str, ...]]:
    for sheet in sheets:
        for index, column in enumerate(sheet.columns):
            default = "a mistake" if column.required else write_cell(column, column.default)
            blank = "" if default is None else str(default)
            yield "" if index else sheet.name, column.name, column.description, column.allowed(), blank


def vocabularies(sheets: Iterable[Sheet]) -> dict[Vocabulary, list[str]]:
    """Each vocabulary, with the columns that use it."""
    found: dict[Vocabulary, list[str]] = {}
    for sheet in sheets:
        for column in sheet.columns:
            if column.vocabulary:
                found.setdefault(column.vocabulary, []).append(f"{sheet.name}: {column.name}")
    return found


def effects(sheets: Iterable[Sheet]) -> Iterator[tuple[str, ...]]:
    for vocabulary, users in vocabularies(sheets).items():
        for word in vocabulary.words.values():
            yield _example(word), word.meaning, "\n".join(_parameters(word)), "\n".join(users)


def _example(word: Word) -> str:
    values: dict[str, int | str] = {}
    for name, parameter in word.parameters.items():
        if parameter.default is not None:
            if not parameter.rider:
                values[name] = parameter.default
        elif isinstance(parameter, Amount):
            values[name] = min(max(1, parameter.least), parameter.most)
        else:
            values[name] = parameter.choices[0]
    return str(Effect(word.name, values))


def _parameters(word: Word) -> Iterator[str]:
    for name, parameter in word.parameters.items():
        default = "" if parameter.default is None else f"; {parameter.default} if left out"
        yield f"{name}: {parameter.meaning} ({parameter.allowed()}{default})"
