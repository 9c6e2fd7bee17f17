import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tfdialog.data.errors import InputError
from tfdialog.data.schema import Schema, format_schema, read_schema, write_schema


def test_words_that_yaml_would_convert_stay_text(write):
    path = write("s.yaml", "name: no\nsearch: [007, on, 12:30]\nask: phone\nnumbers:\nsynonyms:\n  yes: [1.50]\n")
    assert read_schema(path) == Schema(
        name="no", search=("007", "on", "12:30"), ask=("phone",), synonyms={"yes": ("1.50",)}
    )


def test_a_schema_is_printed_as_people_write_it():
    schema = Schema(noun="café", search=("area", "no"), synonyms={"area": ("part of town",)})
    assert format_schema(schema) == "noun: café\nsearch: [area, 'no']\nsynonyms:\n  area: [part of town]\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("noun: shop\nserch: [area]\n", "line 2: the key 'serch' is unknown"),
        ("noun: shop\nname: {a: b}\n", "line 2: 'name' has the wrong form"),
        ("noun: shop\n\tname: a\n", "line 2: not valid YAML"),
        ("- area\n", "a set of keys"),
        ("search: &a [x]\nask: *a\n", "an alias"),
        ("noun: !!python/name:os.getcwd\n", "not valid YAML"),
    ],
)
def test_a_broken_schema_is_refused_with_its_line(write, text, message):
    with pytest.raises(InputError, match=f"s.yaml.*{message}"):
        read_schema(write("s.yaml", text))


WORD = st.sampled_from(["no", "null", "~", "007", "1e3", "<<", "=", "a: b"]) | st.text("aé中 #'\"-*&", max_size=6)
WORDS = st.lists(WORD, max_size=3).map(tuple)
SCHEMAS = st.builds(
    Schema,
    noun=st.none() | WORD,
    search=st.none() | WORDS,
    synonyms=st.none() | st.dictionaries(WORD, WORDS, max_size=2),
)


@settings(derandomize=True, deadline=None, max_examples=80)
@given(schema=SCHEMAS)
def test_any_written_schema_reads_back_exactly(tmp_path_factory, schema):
    path = tmp_path_factory.getbasetemp() / "round.yaml"
    write_schema(schema, path)
    assert read_schema(path) == schema
