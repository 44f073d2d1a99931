"""Card sets in CSV and xlsx: a header, and a row for each card."""

from collections.abc import Iterable, Iterator
from functools import cache

from cardsets.files.report import Report, quoted
from cardsets.files.tables import Columns, Table, heading
from cardsets.names import did_you_mean
from cardsets.readers.validation import Record
from cardsets.schema import TITLES, card_model

NAME = dict.fromkeys(("name", "card name", "card", "title", "card title", "scroll", "unit"), "name")
COUNT = dict.fromkeys(("count", "qty", "quantity", "copies"), "count")
_ALSO_CALLED = {
    "type": ("card type", "kind"),
    "text": ("rules", "rules text", "card text", "ability", "abilities", "effect"),
    "lore": ("flavor", "flavour", "flavor text", "flavour text"),
    "cost": ("sc", "scroll cost", "essence", "essence cost"),
    "art": ("artwork",),
    "keywords": ("keyword", "conditions"),
    "domains": ("domain",),
    "classes": ("class",),
    "strike": ("strike points",),
    "guard": ("guard points",),
    "atk": ("attack",),
    "def": ("defense", "defence"),
    "armor": ("armour",),
    "traits": ("trait", "classes"),
    "icons": ("amber", "aember", "bonus", "bonus icons"),
}
_ONLY_IN_TOML = ("ability", "extra_cost", "id")


@cache
def columns(game: str) -> Columns:
    keys = {field.alias or name for name, field in card_model(game).model_fields.items()}
    keys = (keys | {"keywords"}).difference(_ONLY_IN_TOML)
    others = {other: key for key in keys for other in _ALSO_CALLED.get(key, ())}
    return NAME | COUNT | others | {key: key for key in keys}


def records(game: str, tables: Iterable[Table], report: Report) -> Iterator[Record]:
    """The cards of every sheet that has a header."""
    any_header = False
    for table in tables:
        if table.fields and (not any_header or set(table.fields.values()) - {"name", "count"}):
            any_header = True
            _note_unread_columns(game, table, report)
            for line, fields in table.records():
                yield Record(fields, table.place(line), sheet=table.sheet)
        elif table.sheet:
            report.note(f"sheet {quoted(table.sheet)}", "It has no header of cards: passed over.")
    if not any_header:
        raise report.fatal("No header was found: the table needs a column called 'name'.")


def _note_unread_columns(game: str, table: Table, report: Report) -> None:
    missing = sorted(set(columns(game).values()) - set(table.fields.values()))
    for at, cell in table.header.items():
        if at not in table.fields:
            advice = did_you_mean(heading(cell), missing)
            text = f"The column {quoted(cell)} was not read for {TITLES[game]}.{advice}"
            report.note(table.place(table.header_line), text)
