import sqlite3
from contextlib import closing

import pytest

from tfdialog.data.errors import InputError
from tfdialog.data.tables import read_table


def test_stored_tables_are_united_and_the_file_is_left_as_it_was(tmp_path):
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
    assert read_table(path).records() == [{"id": "1", "name": "Lamp", "price": "12"}, {"name": "Desk", "phone": "0123"}]
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


def test_a_corrupt_database_is_refused(write):
    with pytest.raises(InputError, match="bad.db: cannot be read as SQLite"):
        read_table(write("bad.db", b"SQLite format 3\0" + b"\xff" * 200))
