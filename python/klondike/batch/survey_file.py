"""A survey's CSV file, as we write it or as a spreadsheet or pandas saved it again.

New rows are appended, so a kill can harm the last line alone. Any other change is made on a copy,
which then replaces the file.
"""

import codecs
import csv
import io
import os
import re
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple, Self, TextIO

from klondike.arguments import import_extra
from klondike.batch.numbering import Numbering
from klondike.errors import InvalidPosition, KlondikeError
from klondike.formats import surveys
from klondike.formats.surveys import COLUMNS, IMPLIED, Row
from klondike.formats.text import column_name, encoding_of, header_of
from klondike.messages import Phrase, printable
from klondike.search import VERDICTS
from klondike.storage import replace_whole
from klondike.upgrades import added_after
from klondike.values import public

if TYPE_CHECKING:
    import pandas

_HEADER = ",".join(COLUMNS).encode() + b"\n"
_FIRST_BLOCK = 1 << 16
# A title may stand above the header.
_LATEST_HEADER = 20
_LONGEST_LINE = 1 << 20
# The start of a row of ours, and the zeros that some file systems leave after a power cut.
# Half a character of UTF-16 reads as U+FFFD.
_TORN_ROW = re.compile(r"[,;|\t]*(\d[\w,;|\t-]{0,200})?\0*\ufffd?")
# Between two copies of the file lie this many seconds, or this many times what the last one took.
_REWRITE_SECONDS = 5
_REWRITE_PATIENCE = 20


@public
class SurveyError(KlondikeError):
    """A survey's file is damaged, in use, or from other rules. The file is left as it was.

    >>> _ = klondike.survey(2, draw=3, output="deals.csv")
    >>> klondike.survey(2, draw=1, output="deals.csv")
    Traceback (most recent call last):
    klondike.SurveyError: deals.csv, line 2: the file holds draw 3 with unlimited redeals, ...
    """


def _error(key: str, path: Path, **details: object) -> SurveyError:
    return SurveyError(Phrase(key, {"path": printable(str(path)), **details}))


class Finding(NamedTuple):
    deal: int
    verdict: str
    states: int


class _Table:
    """One reading of the file: how it is written, its header, and then its `records`."""

    def __init__(self, path: Path, text: TextIO) -> None:
        self._path, self._text = path, text
        self.encoding = text.encoding
        self._line_number = 0
        # The last line, if it has no line end, and whether it is half a row.
        self.open_line = ""
        self.is_torn = False
        self._lines = self._read_lines()
        self.top = self._read_to_header()
        self.newline = self.top[len(self.top.rstrip("\r\n")) :] or "\n"
        self.version = surveys.version_with(self.names)
        users = added_after("survey", self.version) if "version" in self.names else ()
        # Where the format's columns are.
        self.places = {
            name: self.names.index(name)
            for name in COLUMNS
            if name in self.names and name not in users
        }
        self._width = max(self.places.values()) + 1

    def fault(self, key: str, **details: object) -> SurveyError:
        return self._at_line(Phrase(key, details))

    def records(self) -> Iterator[tuple[list[str], Row | None]]:
        """Each row's cells and meaning, which an empty row lacks. A torn last row is left out."""
        try:
            for cells in csv.reader(
                self._lines, delimiter=self.delimiter, skipinitialspace=True, strict=True
            ):
                if (row := self._parse(cells)) or not "".join(cells).strip():
                    yield cells, row
                elif self.open_line and _TORN_ROW.fullmatch(self.open_line):
                    self.is_torn = True
                else:
                    raise self.fault("survey_bad_row", text=self.delimiter.join(cells)[:60])
        except csv.Error as error:
            raise self.fault("survey_bad_row", text=str(error)) from None
        except InvalidPosition as error:
            raise self._at_line(error) from None

    def rows(self, wanted: Numbering) -> Iterator[tuple[list[str], Row]]:
        for cells, row in self.records():
            if row is None:
                continue
            if row.rules != wanted.rules or row.source != wanted.source:
                found = Numbering(row.rules, source=row.source)
                raise self.fault("survey_other_deals", found=found, wanted=wanted)
            yield cells, row

    def _at_line(self, cause: object) -> SurveyError:
        return _error("survey_fault", self._path, line=self._line_number, cause=cause)

    def _read_lines(self) -> Iterator[str]:
        while line := self._text.readline(_LONGEST_LINE):
            self._line_number += 1
            if line[-1] not in "\r\n":
                if self._text.read(1):
                    raise self.fault("survey_long_line")
                self.open_line = line
            yield line

    def _read_to_header(self) -> str:
        top = ""
        for line in islice(self._lines, _LATEST_HEADER):
            top += line
            self.delimiter, self.titles = header_of(line)
            self.names = list(map(column_name, self.titles))
            if surveys.is_survey(self.names):
                return top
        self._line_number = 1
        raise self.fault("survey_no_header", names=", ".join(surveys.NEEDED))

    def _parse(self, cells: list[str]) -> Row | None:
        """None if the cells are not a row, or might be only the start of one."""
        if len(cells) < self._width:
            return None
        if self.open_line and (self.names[-1] == "deal" or self.open_line[-1] in "\0\ufffd"):
            return None
        return surveys.row_if_whole({name: cells[place] for name, place in self.places.items()})


@contextmanager
def _reading(path: Path, *, to_copy: bool = False) -> Iterator[_Table]:
    with path.open("rb") as file:
        # Zeros left by a power cut would pass for another encoding, and half a character for none.
        head = file.read(_FIRST_BLOCK).rstrip(b"\0")
        encoding = encoding_of(head[: len(head) & ~3]) or "utf-8"
        if encoding in ("utf_16", "utf_32"):
            # These would write a byte-order mark before each new row.
            encoding += "_le" if head.startswith(codecs.BOM_UTF16_LE) else "_be"
        file.seek(0)
        errors = _keeping_bytes(encoding) if to_copy else "replace"
        with io.TextIOWrapper(file, encoding, errors, newline="") as text:
            yield _Table(path, text)


def _keeping_bytes(encoding: str) -> str:
    """The handler with which a user's notes are copied whole, even if they are in another code."""
    return "surrogateescape" if len("0".encode(encoding)) == 1 else "replace"


def _is_unwritten(path: Path) -> bool:
    """Whether the file is missing, or ends inside our header."""
    if not path.exists():
        return True
    if not path.is_file():
        raise _error("survey_irregular", path)
    return path.stat().st_size < len(_HEADER) and _HEADER.startswith(path.read_bytes())


def first_row(path: Path) -> Row | None:
    if _is_unwritten(path):
        return None
    with _reading(path) as table:
        return next((row for _, row in table.records() if row), None)


class SurveyFile:
    """Inside its `with` block, read the `rows` to their end, `add` findings, and `flush`."""

    def __init__(self, path: Path, numbering: Numbering, certify: bool) -> None:
        self._path, self._real_path = path, Path(os.path.realpath(path))
        self._numbering, self._certify = numbering, certify
        self._settings = surveys.settings_cells(numbering.rules, numbering.source)
        # The rows that are being tried again, and the findings that have yet to replace them.
        self._retried: set[int] = set()
        self._better: dict[int, Finding] = {}
        self._next_rewrite = time.monotonic() + _REWRITE_SECONDS
        self._has_failed = False

    def __enter__(self) -> Self:
        import filelock

        _is_unwritten(self._path)
        # A missing folder is the user's slip, and filelock would make it.
        self._real_path.parent.stat()
        with ExitStack() as stack:
            lock = filelock.FileLock(self._real_path.with_name(f".{self._real_path.name}.lock"))
            try:
                stack.enter_context(lock.acquire(blocking=False))
            except filelock.Timeout:
                raise _error("survey_busy", self._path) from None
            if _is_unwritten(self._path):
                with self._writing():
                    self._path.write_bytes(_HEADER)
            self._stamp = self._stamp_now()
            self._unlock = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._unlock.close()

    def rows(self) -> Iterator[Row]:
        """At their end, the file is made ready for more."""
        with _reading(self._path) as self._table:
            yield from (row for _, row in self._table.rows(self._numbering))
        table = self._table
        needed = self._settings | {"certified": "yes" if self._certify else "no"}
        lacking = [name for name in IMPLIED if name not in table.places]
        if any(needed[name] != IMPLIED[name] for name in lacking):
            self._rewrite(lacking)
        elif table.is_torn:
            self._rewrite()
        elif table.open_line:
            self._append(table.newline)
        self._templates = {verdict: self._template(verdict) for verdict in VERDICTS}

    def fault(self, key: str, **details: object) -> SurveyError:
        """An error about the row that was read last."""
        return self._table.fault(key, **details)

    def expect_again(self, deal: int) -> None:
        """A finding on this deal will go into the row that it has."""
        self._retried.add(deal)

    def add(self, findings: Iterable[Finding]) -> None:
        # After a failed write, more rows would bury a torn one in the middle of the file.
        if self._has_failed:
            return
        lines = []
        for finding in findings:
            if finding.deal in self._retried:
                self._better[finding.deal] = finding
            else:
                lines.append(self._templates[finding.verdict].format(*finding))
        if lines:
            self._append("".join(lines))
        if self._better and time.monotonic() >= self._next_rewrite:
            self._rewrite()

    def flush(self) -> None:
        """Make sure that the file holds every finding."""
        if self._has_failed:
            return
        with self._writing():
            self._check_unchanged()
        if self._better:
            self._rewrite()

    def _own_cells(self, verdict: str, states: object, version: int) -> dict[str, str]:
        certified = "yes" if self._certify and verdict == "unwinnable" else "no"
        found = {"verdict": verdict, "certified": certified, "states": str(states)}
        return {**self._settings, **found, "version": str(version)}

    def _template(self, verdict: str) -> str:
        """A row in the file's own layout, with the user's columns left empty."""
        table = self._table
        own = self._own_cells(verdict, "{2}", table.version) | {"deal": "{0}"}
        cells = _filled([""] * len(table.names), table.places, own)
        return table.delimiter.join(cells) + table.newline

    def _append(self, text: str) -> None:
        data = text.encode(self._table.encoding)
        with self._writing(), self._opened() as file:
            file.write(data)
            self._stamp = self._stamp[0], self._stamp[1] + len(data)

    def _rewrite(self, new_columns: Iterable[str] = ()) -> None:
        started = time.monotonic()
        with self._writing():
            # A rename asks only the folder's leave.
            with self._opened():
                pass
            replace_whole(self._real_path, self._rewritten(list(new_columns)))
            self._stamp = self._stamp_now()
        self._better.clear()
        with _reading(self._real_path) as self._table:
            pause = max(_REWRITE_SECONDS, _REWRITE_PATIENCE * (time.monotonic() - started))
        self._next_rewrite = time.monotonic() + pause

    def _rewritten(self, new_columns: list[str]) -> Iterator[bytes]:
        """The file with these columns and the better findings, and without a torn row."""
        with _reading(self._real_path, to_copy=True) as table:
            if taken := [name for name in new_columns if name in table.names]:
                raise _error("survey_column_taken", self._path, name=taken[0])
            width = len(table.names)
            places = table.places | {name: width + at for at, name in enumerate(new_columns)}
            version = surveys.VERSION if new_columns else table.version
            added = {name: IMPLIED[name] for name in new_columns} | {"version": str(version)}
            text = io.StringIO(newline="")
            text.write(table.delimiter.join([table.top.rstrip("\r\n"), *new_columns]))
            text.write(table.newline)
            writer = csv.writer(text, delimiter=table.delimiter, lineterminator=table.newline)
            for cells, row in table.records():
                if row and new_columns:
                    cells[width:width] = [""] * (max(width - len(cells), 0) + len(new_columns))
                    cells = _filled(cells, places, added)
                if row and (found := self._better.get(row.deal)) and _improves(found, row):
                    own = self._own_cells(found.verdict, found.states, version)
                    cells = _filled(cells, places, own)
                writer.writerow(cells)
                if text.tell() > _FIRST_BLOCK:
                    yield _drained(text, table.encoding)
            yield _drained(text, table.encoding)
        self._check_unchanged()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        self._has_failed = True
        try:
            yield
        except FileNotFoundError:
            raise _error("survey_changed", self._path) from None
        except OSError as error:
            error.filename = str(self._path)
            raise
        self._has_failed = False

    @contextmanager
    def _opened(self) -> Iterator[BinaryIO]:
        """For appending. It is checked once open, so that no other file can take its place."""
        with open(self._real_path, "ab", opener=_open_existing) as file:
            self._check_unchanged()
            yield file

    def _stamp_now(self) -> tuple[int, int]:
        status = self._real_path.stat()
        return status.st_ino, status.st_size

    def _check_unchanged(self) -> None:
        """An editor or a spreadsheet heeds no lock, and saves the rows that it saw."""
        if self._stamp_now() != self._stamp:
            raise _error("survey_changed", self._path)


def _open_existing(path: str, flags: int) -> int:
    """A file that was deleted must not come back without its header."""
    return os.open(path, flags & ~os.O_CREAT)


def _filled(cells: list[str], places: dict[str, int], values: dict[str, str]) -> list[str]:
    by_place = {places[name]: value for name, value in values.items() if name in places}
    return [by_place.get(place, cell) for place, cell in enumerate(cells)]


def _improves(finding: Finding, row: Row) -> bool:
    """A search that ran out of budget must not erase a loss, or a longer search."""
    if finding.verdict != "unknown":
        return True
    return row.verdict == "unknown" and finding.states > (row.states or 0)


def _drained(text: io.StringIO, encoding: str) -> bytes:
    data = text.getvalue().encode(encoding, _keeping_bytes(encoding))
    text.seek(0)
    text.truncate()
    return data


def read_frame(path: Path, numbering: Numbering, deals: range) -> "pandas.DataFrame":
    """The rows of these deals in their order, without the columns that say nothing."""
    library = import_extra("pandas", "to_pandas")
    with _reading(path) as table:
        rows = [(row, cells) for cells, row in table.rows(numbering) if row.deal in deals]
    rows.sort(key=lambda pair: pair[0].deal)
    # Through plain CSV, so that pandas gives each column its usual type.
    plain = io.StringIO()
    titles = _filled(table.titles, table.places, {name: name for name in COLUMNS})
    csv.writer(plain).writerows([titles, *(cells for _, cells in rows)])
    plain.seek(0)
    frame: pandas.DataFrame = library.read_csv(plain, index_col=False)
    frame["deal"] = [row.deal for row, _ in rows]
    silent = ["version"]
    if numbering.rules.foundation_return and numbering.source is None:
        silent += ["foundation_return", "source"]
    if not any(row.is_certified for row, _ in rows):
        silent.append("certified")
    return frame.drop(columns=[name for name in silent if name in table.places])
