"""Lists, yes and no, markup and placeholders."""

import html

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tfdialog.data.types.markup import plain_text

SEEDED = settings(derandomize=True, deadline=None, max_examples=60)


@pytest.mark.parametrize(
    ("cells", "first"),
    [
        ("red,green|green|blue,red", ("red", "green")),
        ("wifi; pool|gym; spa", ("wifi", "pool")),
        ("Ann Lee/Bo Chan|Bo Chan/Ann Lee|Ann Lee", ("Ann Lee", "Bo Chan")),
        ("Pool (warm, indoor), Spa, and Gym|Spa|Gym, Spa", ("Pool (warm, indoor)", "Spa", "Gym")),
        ("Al Fox, Jr., Bo Chan|Bo Chan|Bo Chan, Al Fox, Jr.", ("Al Fox, Jr.", "Bo Chan")),
        ("['wifi', 'hot tub']|['wifi']|[]", ("wifi", "hot tub")),
        ("Fri-Mon|Tuesday", ("Friday", "Saturday", "Sunday", "Monday")),
        ("Tuesday Thursday|Friday & Saturday", ("Tuesday", "Thursday")),
    ],
)
def test_lists_are_split_however_they_are_separated(column, cells, first):
    assert column(cells).items[0] == first


@pytest.mark.parametrize(
    "cells",
    [
        "Smith, John|Jones, Ann|Smith, Ann",
        "1,299|2,499|549",
        "Salem, OR|Austin, TX|Dallas, TX",
        "Chair|Chair, 40x40 cm|Table, 80x80 cm",
        "All Wheel Drive|Rear Wheel Drive|Front Wheel Drive",
        "Bed & Breakfast|Hotel|Hostel",
    ],
)
def test_a_separator_alone_makes_no_list(column, cells):
    assert column(cells).format.type != "list"


@SEEDED
@given(
    lists=st.lists(st.lists(st.sampled_from(["oak", "red elm", "ash", "a-b"]), min_size=1, unique=True), max_size=6),
    separator=st.sampled_from([",", ", ", "; ", "|", " / "]),
)
def test_any_lists_are_read_back(column, lists, separator):
    lists = [["oak", "red elm", "ash", "a-b"], ["a-b", "oak"], ["ash"], ["red elm"], *lists]
    assert column([separator.join(items) for items in lists]).items == tuple(map(tuple, lists))


@SEEDED
@given(
    truths=st.lists(st.booleans() | st.none(), max_size=6),
    wording=st.sampled_from(
        [
            ("Y", "N"),
            ("TRUE", "FALSE"),
            ("1", "0"),
            ("✓", "x"),
            ("Yes (heated)", "No"),
            ("Towing possible", "Towing not possible"),
            ("Furnished", "Unfurnished"),
            ("With lift", "Without lift"),
            ("Pets allowed", "No pets"),
            ("In stock", "Sold out"),
        ]
    ),
)
def test_yes_and_no_are_read_in_any_wording(column, truths, wording):
    truths = (True, False, *truths)
    assert column([{True: wording[0], False: wording[1], None: ""}[truth] for truth in truths]).truth == truths


@pytest.mark.parametrize(("header", "cells"), [("x", "M|F|F"), ("x", "N|S|N"), ("x", "door|indoor"), ("qty", "0|1|1")])
def test_two_values_need_not_be_yes_and_no(column, header, cells):
    assert column(cells, header).format.type != "yes/no"


def test_html_is_said_as_plain_text_and_kept_as_written(column):
    cell = '<p class="a">Tea &amp; <b>cake</b>s</p><!-- cost 3 --><ul><li>hot</li><li>List<T></li></ul>'
    read = column([cell, "a < b"])
    assert (read.cells, read.written) == (("Tea & cakes hot; List<T>", "a < b"), (cell, "a < b"))


@SEEDED
@given(st.text("a<>&\"'é#;/p", min_size=1))
def test_any_escaped_text_is_read_back(text):
    assert plain_text(f"<div>{html.escape(text)}</div>") == text


@pytest.mark.parametrize(
    ("header", "cells", "said"),
    [
        ("old price", "No old price|No old price|$5|None", "||$5|"),
        ("designer", "(Uncredited)|Ann Lee|TBD", "|Ann Lee|"),
        ("town", "None|Turin|Nice", "None|Turin|Nice"),
        ("region", "NA|EU|APAC", "NA|EU|APAC"),
        ("parking", "No parking|Garage|Street", "No parking|Garage|Street"),
    ],
)
def test_placeholders_are_empty_cells_but_values_like_them_are_not(column, header, cells, said):
    assert column(cells, header).cells == tuple(said.split("|"))


def test_links_and_images_are_known_by_their_cells(column):
    assert column("https://a.example/1|www.b.example").format.type == "link"
    assert column("https://a.example/1.jpg?w=2|b.png").format.type == "image"
