import logging

import pytest

from tfdialog.data.errors import InputError
from tfdialog.data.files import read_text

WESTERN = ["£5\nDesk,£12", "2×3\nDesk,½", "20°C\nDesk,5 m²", "¥500", "Crème", "Ñandú", "5 €", "it’s “good”", "Tromsø"]


@pytest.mark.parametrize("cells", WESTERN)
def test_a_small_windows_1252_file_keeps_its_signs(write, cells):
    text = f"name,note\nLamp,{cells}\n"
    assert read_text(write("t.csv", text.encode("cp1252"))) == text


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1250", "název,město\nŘízek,Plzeň\nČaj,Třebíč\n"),
        ("cp1251", "имя,цена\nЯблоко,5\nГруша,3\n"),
        ("cp1253", "όνομα,τιμή\nμήλο,5\nαχλάδι,3\n"),
        ("cp932", "名前,値段\nりんご,5\nみかん,3\n"),
        ("cp949", "이름,가격\n사과,5\n바나나,3\n"),
        ("utf-16", "name,price\nCafé,5\n"),
    ],
)
def test_another_encoding_is_read_and_named(write, caplog, encoding, text):
    caplog.set_level(logging.INFO)
    assert read_text(write("t.csv", text.encode(encoding))) == text
    assert f"t.csv: read as {encoding}." in caplog.text


@pytest.mark.parametrize(
    "text", ["a,b\n" * 100_000 + "é,£\n", "a,b\n+AGE-,~{x~}\n", "# coding: cp1251\né,ü\n", ""], ids=len
)
def test_utf_8_is_read_as_such_in_silence(write, caplog, text):
    caplog.set_level(logging.INFO)
    assert (read_text(write("t.csv", text)), caplog.text) == (text, "")


def test_a_nul_is_refused_with_its_line(write):
    with pytest.raises(InputError, match="line 101: holds a NUL"):
        read_text(write("t.csv", "name,price\n" * 100 + "A\0,5\n"))
