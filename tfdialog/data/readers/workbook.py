"""Tells the kinds of workbook apart, and gives one table for each visible sheet."""

import importlib
import io
import logging
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from tfdialog.data.errors import InputError, Problem
from tfdialog.data.files import ZIP_MAGIC, File, read_bytes, read_head, reading, require_size
from tfdialog.data.readers.parts import Part, listed
from tfdialog.data.table import Table

if TYPE_CHECKING:
    from tfdialog.data.readers.sheet import Sheet

XLS_MAGIC = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"

logger = logging.getLogger(__name__)


def workbook_kind(file: File) -> str | None:
    """Returns `xlsx`, `xls` or `ods`, which is also the name of its reader, or None for any other file."""
    head = read_head(file)
    if not head.startswith(ZIP_MAGIC):
        return "xls" if head.startswith(XLS_MAGIC) else None
    with reading(file), file.open("rb") as stream, zipfile.ZipFile(stream) as archive:
        names = set(archive.namelist())
    if "xl/workbook.bin" in names:
        raise Problem(str(file), None, "a binary workbook (xlsb) cannot be read. Save it as xlsx.").error()
    return "xlsx" if "xl/workbook.xml" in names else "ods" if names >= {"content.xml", "mimetype"} else None


def read_sheets(file: File, kind: str) -> list[Part]:
    """A reader's `sheets` yields each sheet's name with what reads it, or with None if the sheet is hidden."""
    reader = importlib.import_module(f"tfdialog.data.readers.{kind}")  # each needs a library of its own
    data = read_bytes(file)
    with _parsing(str(file)):
        if kind != "xls":
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                require_size(file, sum(member.file_size for member in archive.infolist()))
        sheets = list(reader.sheets(data))
    if hidden := [repr(name) for name, read in sheets if read is None]:
        plural = "s" * (len(hidden) > 1)
        logger.warning("%s: left out hidden sheet%s %s. To use one, unhide it.", file, plural, listed(hidden))
    return [Part(name, partial(_table, read, f"{file}, sheet {name!r}")) for name, read in sheets if read]


def _table(read: Callable[[], "Sheet"], source: str) -> Table:
    from tfdialog.data.readers.sheet import sheet_table

    with _parsing(source):
        sheet = read()
    return sheet_table(sheet, source)


@contextmanager
def _parsing(source: str) -> Iterator[None]:
    """On a damaged file xlrd raises errors of any class, and calamine may panic, which is not even an Exception."""
    try:
        yield
    except (InputError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:
        reason = str(error)[:200] or type(error).__name__
        message = f"cannot be read as a workbook ({reason}). Save it again, with no password, as xlsx or CSV."
        raise Problem(source, None, message).error() from None
