"""Reading a survey's CSV, as we write it or as a spreadsheet or pandas saved it again."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from klondike.arguments import import_extra
from klondike.batch.numbering import Numbering
from klondike.errors import KlondikeError
from klondike.formats.cells import delimiter_of, split_cells, whole_number
from klondike.formats.text import encoding_of
from klondike.messages import Phrase
from klondike.rules import Rules

if TYPE_CHECKING:
    import pandas

# The columns of each version of the format.
COLUMNS = {
    1: ("deal", "draw", "redeals", "verdict", "states", "version"),
    2: ("deal", "draw", "redeals", "foundation_return", "source", "verdict", "states", "version"),
}
OUR_SOURCE = "klondike"
_NEEDED = {"deal", "draw", "redeals", "verdict"}
_SETTINGS = ("draw", "redeals", "foundation_return", "source", "version")
_VERDICTS = ("winnable", "unwinnable", "unknown")
_FLAGS = {"yes": True, "true": True, "no": False, "false": False}
# A title may stand above the header.
_LATEST_HEADER = 20
_LONGEST_LINE = 1 << 20
# The start of a row of ours, and the zeros that some file systems leave after a power cut.
# Half a character of UTF-16 reads as U+FFFD.
_TORN_ROW = re.compile(r"[,;|\t]*(\d[\w,;|\t-]{0,200})?\0*\ufffd?")


class SurveyError(KlondikeError):
    """A survey's file is damaged, in use, or from other rules. The file is left as it was.

    >>> _ = klondike.survey(2, draw=3, output="deals.csv")
    >>> klondike.survey(2, draw=1, output="deals.csv")
    Traceback (most recent call last):
    klondike.SurveyError: deals.csv, line 2: the file holds draw 3 with unlimited redeals, ...
    """

    __module__ = "klondike"


class Row(NamedTuple):
    deal: int
    verdict: str
    cells: list[str]


class SurveyTable:
    """The header of a survey's file, how the file is written, and its `rows`."""

    def __init__(self, file: BinaryIO, path: Path, numbering: Numbering) -> None:
        self._path = path
        self._numbering = numbering
        self.encoding = encoding_of(file.read(4096))
        file.seek(0)
        self._text = io.TextIOWrapper(file, self.encoding, errors="replace", newline="")
        self._line_number = 0
        # The last line, if it has no line end, and whether it is half a row.
        self.open_line = ""
        self.is_torn = False
        self._lines = self._read_lines()
        header = self._find_header()
        self.newline = header[len(header.rstrip("\r\n")) :] or "\n"
        self._places = {name: self.names.index(name) for name in COLUMNS[2] if name in self.names}
        if "version" in self._places and "foundation_return" not in self._places:
            # In the first version, a column of that name is the user's own.
            self._places.pop("source", None)
        self._settings_of = itemgetter(*(self._places[n] for n in _SETTINGS if n in self._places))
        self._checked_settings: object = None

    @property
    def has_rows(self) -> bool:
        return self._checked_settings is not None

    def place_of(self, name: str) -> int | None:
        """Where the format's column of this name is, if the file has it."""
        return self._places.get(name)

    def fault(self, key: str, **details: object) -> SurveyError:
        place = {"path": self._path, "line": self._line_number}
        return SurveyError(Phrase("survey_fault", {**place, "cause": Phrase(key, details)}))

    def rows(self) -> Iterator[Row]:
        """Every row but the empty ones and a torn last one."""
        try:
            for cells in csv.reader(
                self._lines, delimiter=self.delimiter, skipinitialspace=True, strict=True
            ):
                if not "".join(cells).strip():
                    continue
                if row := self._parse(cells):
                    yield row
                elif self.open_line and _TORN_ROW.fullmatch(self.open_line):
                    self.is_torn = True
                else:
                    raise self.fault("survey_bad_row", text=self.delimiter.join(cells)[:60])
        except csv.Error as error:
            raise self.fault("survey_bad_row", text=str(error)) from None

    def _read_lines(self) -> Iterator[str]:
        while line := self._text.readline(_LONGEST_LINE):
            self._line_number += 1
            if line[-1] not in "\r\n":
                if self._text.read(1):
                    raise self.fault("survey_long_line")
                self.open_line = line
            yield line

    def _find_header(self) -> str:
        for line in islice(self._lines, _LATEST_HEADER):
            line = line.removeprefix("\ufeff")[: csv.field_size_limit()]
            self.delimiter = delimiter_of(line)
            self.titles = split_cells(line.rstrip("\r\n"), self.delimiter)
            self.names = [re.sub("[ -]", "_", title.lower()) for title in self.titles]
            if _NEEDED.issubset(self.names):
                return line
        self._line_number = 1
        raise self.fault("survey_no_header", header=",".join(COLUMNS[1]))

    def _parse(self, cells: list[str]) -> Row | None:
        """None if the cells are not a row, or might be only the start of one."""
        if len(cells) <= max(self._places.values()):
            return None
        if self.open_line and (self.names[-1] == "deal" or self.open_line[-1] in "\0\ufffd"):
            return None
        deal = whole_number(cells[self._places["deal"]])
        verdict = cells[self._places["verdict"]].strip().lower()
        settings = self._settings_of(cells)
        if settings != self._checked_settings:
            numbering = self._numbering_of(cells)
            if numbering is None:
                return None
            if numbering != self._numbering:
                raise self.fault("survey_other_deals", found=numbering, wanted=self._numbering)
            self._checked_settings = settings
        return Row(deal, verdict, cells) if deal is not None and verdict in _VERDICTS else None

    def _numbering_of(self, cells: list[str]) -> Numbering | None:
        found = {name: cells[place].strip().lower() for name, place in self._places.items()}
        version = whole_number(found.get("version", "1"))
        if version is None or version < 1:
            return None
        if version not in COLUMNS:
            raise self.fault("survey_newer", version=version)
        if version == 2 and not (found.get("foundation_return") and found.get("source")):
            raise self.fault("survey_cells_gone")
        draw, redeals = whole_number(found["draw"]), whole_number(found["redeals"])
        may_return = _FLAGS.get(found.get("foundation_return") or "yes")
        source = found.get("source") or OUR_SOURCE
        if draw is None or may_return is None or not re.fullmatch(r"[a-z-]{1,30}", source):
            return None
        if redeals is not None or found["redeals"] == "unlimited":
            with suppress(ValueError):
                rules = Rules(draw, redeals, may_return)
                return Numbering(rules, source=None if source == OUR_SOURCE else source)
        return None


def read_frame(path: Path, numbering: Numbering, deals: range) -> "pandas.DataFrame":
    """The rows of these deals in their order, with every column but the version."""
    library = import_extra("pandas", "to_pandas")
    with path.open("rb") as file:
        table = SurveyTable(file, path, numbering)
        rows = sorted(row for row in table.rows() if row.deal in deals)
    # Through plain CSV, so that pandas gives each column its usual type.
    plain = io.StringIO()
    titles = (
        name if name in COLUMNS[2] else title
        for name, title in zip(table.names, table.titles, strict=True)
    )
    csv.writer(plain).writerows([titles, *(row.cells for row in rows)])
    plain.seek(0)
    frame: pandas.DataFrame = library.read_csv(plain, index_col=False)
    frame["deal"] = [row.deal for row in rows]
    return frame.drop(columns="version", errors="ignore")
