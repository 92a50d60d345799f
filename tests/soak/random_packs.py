"""Random packs for any game, made from its schema and its effects, and leaning to the extremes.

A pack is drawn cell by cell. Whichever cell the game then objects to is drawn again, so no rule is repeated here.
"""

import string
from random import Random

from pydantic import ValidationError

from bellyful.packs.layout import PACK, sheets_of
from bellyful.packs.loading import load_pack
from bellyful.packs.vocabulary import Amount, Effect

ODD_TEXT = [
    "You",
    "constructor",
    "0",
    "=1+1",
    "#N/A",
    "{name} {0} %s $x",
    "<b>&amp;</b> [red]",
    "\"quoted\" 'twice' \\",
    "Ζυμομύκητας",
    "腸内細菌",
    "جرثومة",
    "👩\u200d🔬🦠",
    "Meat\x02ball\x1b[2J\x7f\x85",
    "nul\x00",
    "a\ufffe\uffff\ufdd0\U0010ffff",
    "\u202eright to left",
    "Z" + "\u0301\u0489" * 8,
    "two\nlines\u2028more",
    "W" * 110,
]
_REPAIRS = 80


def random_pack(spec, seed):
    """Plain data, which nearly always passes the checker."""
    return _Maker(spec, Random(f"{spec.id} {seed}")).pack()


class _Maker:
    def __init__(self, spec, chance):
        self.spec, self.chance = spec, chance
        self.sheets = sheets_of(spec.pack)
        self.own = load_pack(spec, None).model_dump()
        self.data = {"game": spec.id, "title": chance.choice(ODD_TEXT)}
        self.oddness = chance.choice([0.05, 0.3, 0.3, 0.7, 1])
        # A pack that keeps to one or two effects and amounts reaches corners that a mixed one never does.
        self.variety = chance.choice([1, 2, 4, 99, 99])
        self.favourites = {}

    def pack(self):
        for sheet in sorted(self.sheets.values(), key=self._names_others):
            if sheet.name != PACK:
                self.data[sheet.name] = self._row(sheet) if sheet.single else self._rows(sheet)
        for _ in range(_REPAIRS):
            wrong = self._wrong_cells()
            if not wrong:
                break
            if any(index is not None and column is None for _, index, column in wrong):
                return self.pack()  # A row is at odds with another sheet, which no one cell can mend.
            for sheet, index, column in wrong:
                self._repair(self.sheets[sheet], index, column)
        return self.data

    def _names_others(self, sheet):
        return any(column.names_from for column in sheet.columns)

    def _wrong_cells(self):
        try:
            return [problem[:3] for problem in self.spec.pack.model_validate(self.data).problems()]
        except ValidationError as error:
            places = [each["loc"] for each in error.errors()]
            return [(at[0], None, at[1]) if self.sheets[at[0]].single else at[:3] for at in places]

    def _repair(self, sheet, index, name):
        if sheet.single:
            self.data[sheet.name] = self._row(sheet)
            # Gutsy blames its opening hand for too many Quarantines, which no hand may be large enough for.
            for row in self.data.get("cards", []):
                if row.get("type") == "quarantine":
                    row["copies"] = self.chance.randint(0, min(row["copies"], 4))
        elif index is None:
            self.data[sheet.name] = self._rows(sheet)
        else:
            column, row = sheet.column(name), self.data[sheet.name][index]
            self.favourites.pop((sheet.name, name), None)
            if not column.required and row[name] != column.default and self.chance.random() < 0.5:
                row[name] = column.default
            elif self.chance.random() < 0.05:  # Nothing may fit, as for a Microbe in a pack with no phyla.
                row.update(self._row(sheet))
            else:
                row[name] = self._cell(sheet, column)

    def _rows(self, sheet):
        marks = self.spec.pack.model_fields[sheet.name].metadata
        least = max((getattr(mark, "min_length", 0) for mark in marks), default=0)
        most = max(getattr(mark, "max_length", 0) for mark in marks)
        usual = len(self.own[sheet.name])
        counts = {least: 1, max(least, 1): 3, self.chance.randint(least, usual): 12, usual: 8, most: 0.3}
        if not self._odd():
            counts = {usual: 1}
        (count,) = self.chance.choices(list(counts), list(counts.values()))
        return [self._row(sheet) for _ in range(count)]

    def _row(self, sheet):
        example = self.chance.choice(sheet.rows(self.own))
        return {
            column.name: self._cell(sheet, column)
            if column.name == "name" or column.names_from or self._odd()
            else example[column.name]
            for column in sheet.columns
            if not column.for_show  # no rule can read one
        }

    def _odd(self):
        return self.chance.random() < self.oddness

    def _favourite(self, sheet, column, choices):
        key = sheet.name, column.name
        if key not in self.favourites:
            self.favourites[key] = self.chance.sample(choices, min(self.variety, len(choices)))
        return self.chance.choice(self.favourites[key])

    def _cell(self, sheet, column):
        if (sheet.name, column.name) == ("maps", "rows"):
            return self._map()
        if column.many:
            items = [self._item(sheet, column) for _ in range(self.chance.choice([0, 1, 1, 2, 5]))]
            return [item for item in items if item != ""]
        return self._item(sheet, column)

    def _item(self, sheet, column):
        chance = self.chance
        if column.choices:
            return self._favourite(sheet, column, column.choices)
        if column.kind is bool:
            return chance.random() < 0.5
        if column.kind is int:
            bounds = column.least, column.most
            return self._favourite(sheet, column, [self._number(*bounds) for _ in range(8)])
        if column.vocabulary:
            words = list(column.vocabulary.words.values())
            count = chance.choice([0, 1, 1, 1, 1, 1, 2, 3, 12])
            return "; ".join(self._effect(self._favourite(sheet, column, words)) for _ in range(count))
        if column.names_from:
            rows = self.data[column.names_from.sheet]
            return chance.choice(rows)[column.names_from.column] if rows else ""
        if column.name == "name":
            return f"{chance.choice(ODD_TEXT) if self._odd() else 'Card'} {chance.randrange(10**6)}"
        usual = chance.choice(sheet.rows(self.own))[column.name]
        if column.many:
            usual = chance.choice(usual or [""])
        return chance.choice([usual, chance.choice(ODD_TEXT), chance.choice(string.ascii_letters)])

    def _number(self, least, most):
        low = self.chance.randint(least, min(most, least + 5))
        return self.chance.choices([least, low, self.chance.randint(least, most), most], [2, 6, 1, 1])[0]

    def _effect(self, word):
        values = {
            name: self._number(each.least, each.most)
            if isinstance(each, Amount)
            else self.chance.choice(each.choices)
            for name, each in word.parameters.items()
        }
        return str(Effect(word.name, values))

    def _map(self):
        """From a corridor to the largest, and from bare to so crowded that it falls into islands."""
        chance = self.chance
        width, height = (chance.choice([1, 2, 3, 5, 9, 16]) for _ in range(2))
        clutter = ["#", "#", "~", *(row["symbol"] for row in self.data["objects"][:4])]
        crowding = chance.choice([0, 0.1, 0.3, 0.6])
        return [
            "".join(chance.choice(clutter) if chance.random() < crowding else "." for _ in range(width))
            for _ in range(height)
        ]
