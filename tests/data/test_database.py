import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tfdialog.data.errors import InputError
from tfdialog.data.tables import read_table


def test_stored_tables_are_united_when_chosen_and_the_file_is_left_as_it_was(tmp_path):
    path = tmp_path / "shop #1?.db"
    with closing(sqlite3.connect(path)) as database:
        database.executescript("""
            CREATE TABLE "a ""b"" c" (id INTEGER PRIMARY KEY AUTOINCREMENT, name, price REAL, photo BLOB);
            INSERT INTO "a ""b"" c" VALUES (1, 'Lamp', 12.0, x'00ff');
            CREATE TABLE staff (Name, phone TEXT, loud AS (upper(name)));
            INSERT INTO staff VALUES ('Desk', '0123');
            CREATE VIEW endless AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i, i FROM n;
        """)
    before = path.read_bytes()
    with pytest.raises(InputError, match='Choose from a "b" c, staff'):
        read_table(path)
    assert read_table(f"{path}#staff").columns == ("Name", "phone")
    assert read_table(f"{path}#all").records() == [
        {"id": "1", "name": "Lamp", "price": "12"},
        {"name": "Desk", "phone": "0123"},
    ]
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


def test_a_corrupt_database_is_refused(write):
    with pytest.raises(InputError, match="bad.db: cannot be read as SQLite"):
        read_table(write("bad.db", b"SQLite format 3\0" + b"\xff" * 200))


def opened(path, script=""):
    database = sqlite3.connect(path)
    database.create_collation("their order", lambda first, second: (first < second) - (first > second))
    database.executescript(f"{script}; CREATE TABLE IF NOT EXISTS t (name, price); INSERT INTO t VALUES ('A', 5)")
    return closing(database)


@pytest.mark.parametrize(
    "script",
    [
        "PRAGMA journal_mode = WAL",
        'CREATE TABLE t (name COLLATE "their order" UNIQUE, price)',
        "CREATE TABLE t (name COLLATE [their order] PRIMARY KEY, price) WITHOUT ROWID",
    ],
)
def test_a_log_or_an_unknown_collation_changes_nothing_and_leaves_no_file(tmp_path, script):
    with opened(tmp_path / "t.db", script):
        pass
    assert read_table(tmp_path / "t.db").rows == (("A", "5"),)
    assert [file.name for file in tmp_path.iterdir()] == ["t.db"]


def test_a_text_index_is_left_out(tmp_path):
    # In a process of its own, since TensorFlow brings a SQLite that lacks the module.
    script = "CREATE VIRTUAL TABLE words USING fts5 (text); INSERT INTO words VALUES ('lamp')"
    code = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])"
    subprocess.run([sys.executable, "-c", code, tmp_path / "t.db", script], check=True)
    with opened(tmp_path / "t.db", "SELECT 1"):
        pass
    assert read_table(tmp_path / "t.db").rows == (("A", "5"),)


def test_rows_that_are_still_in_the_log_are_read_from_a_live_database_and_from_its_copy(tmp_path):
    (copy := tmp_path / "copy").mkdir()
    with opened(tmp_path / "t.db", "PRAGMA journal_mode = WAL"):
        assert read_table(tmp_path / "t.db").rows == (("A", "5"),)
        for name in ("t.db", "t.db-wal"):
            shutil.copy(tmp_path / name, copy)
    assert read_table(copy / "t.db").rows == (("A", "5"),)
    assert sorted(file.name for file in copy.iterdir()) == ["t.db", "t.db-wal"]
