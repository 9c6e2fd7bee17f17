"""Files on disk or inside a zip, as bytes and as text."""

import lzma
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import charset_normalizer

from tfdialog.data.errors import Problem

File = Path | zipfile.Path

MAX_FILE_BYTES = 1 << 30
ZIP_MAGIC = b"PK\x03\x04"
ENCODINGS = ["utf_8", "utf_16", "cp1252", "gb18030"]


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
        return stream.read(16)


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
    # The default threshold takes tables of codes for noise, and `best` can rank a legacy encoding over valid UTF-8.
    matches = charset_normalizer.from_bytes(data, threshold=100, cp_isolation=ENCODINGS, preemptive_behaviour=False)
    match = min(matches, key=lambda found: found.encoding != "utf_8", default=None)
    if match is None or "\0" in str(match):
        raise Problem(str(file), None, "holds bytes that are not text. Save it as UTF-8.").error()
    return str(match).replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Makes the file's folder, and turns a failure to write there into the user's error."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise Problem(str(path), None, f"cannot be written ({error.strerror}). Choose another place.").error() from None
