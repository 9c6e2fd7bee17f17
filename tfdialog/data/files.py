"""Files on disk or inside a zip, as bytes and as text."""

import logging
import lzma
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import chardet

from tfdialog.data.errors import Problem

File = Path | zipfile.Path

MAX_FILE_BYTES = 1 << 30
ZIP_MAGIC = b"PK\x03\x04"
UTF_8 = ("ascii", "utf-8", "utf-8-sig")
ENCODINGS = (
    *UTF_8,
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp932", "cp949", "gb18030", "big5hkscs"),
)
# A table is too little like prose for chardet, which by a hair takes £ for Windows-1250's Ł in a third of price lists.
HEAD_START = {"cp1252": 0.02}

logger = logging.getLogger(__name__)


@contextmanager
def reading(file: File) -> Iterator[None]:
    """Turns a failure to open or unpack a file into the user's error."""
    try:
        yield
    except FileNotFoundError:
        raise Problem(str(file), None, "there is no such file or folder. Check the path.").error() from None
    except OSError as error:
        raise Problem(str(file), None, f"cannot be read ({error.strerror or error}). Check the path.").error() from None
    # zipfile raises RuntimeError for a password or an unknown compression.
    except (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, UnicodeDecodeError) as error:
        raise Problem(str(file), None, f"cannot be unpacked ({error}). Save or download it again.").error() from None


def read_head(file: File) -> bytes:
    """Returns enough of a file's first bytes to tell its kind."""
    with reading(file), file.open("rb") as stream:
        return stream.read(32)


def require_size(file: File, size: int, limit: int = MAX_FILE_BYTES) -> None:
    if size > limit:
        message = f"holds {size:,} bytes, and the limit is {limit:,}. Remove what the assistant does not need."
        raise Problem(str(file), None, message).error()


def read_bytes(file: File, limit: int = MAX_FILE_BYTES) -> bytes:
    with reading(file):
        size = file.stat().st_size if isinstance(file, Path) else file.root.getinfo(file.at).file_size
        require_size(file, size, limit)
        with file.open("rb") as stream:
            return stream.read(size)


def read_text(file: File, limit: int = MAX_FILE_BYTES) -> str:
    """Returns a file's text, with every line ending as a line feed."""
    data = read_bytes(file, limit)
    found = chardet.detect_all(
        data, ignore_threshold=True, max_bytes=len(data) + 1, include_encodings=ENCODINGS, compat_names=False
    )
    encoding = max(found, key=lambda guess: guess["confidence"] + HEAD_START.get(str(guess["encoding"]), 0))["encoding"]
    try:
        text = data.decode(encoding or "no encoding")
    except (LookupError, UnicodeDecodeError):
        raise Problem(str(file), None, "holds bytes that are not text. Save it as UTF-8.").error() from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise Problem(str(file), line, "holds a NUL character, which is not text. Remove it.").error()
    if encoding not in UTF_8:
        logger.info("%s: read as %s. If any letter comes out wrong, save the file as UTF-8.", file, encoding)
    return text.replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Makes the file's folder, and turns a failure to write there into the user's error."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise Problem(str(path), None, f"cannot be written ({error.strerror}). Choose another place.").error() from None
