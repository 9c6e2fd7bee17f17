from decimal import Decimal
from math import nan

import pytest
from babel.numbers import format_currency
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_array_equal

from tfdialog.data.types.number_format import parse_numbers

SEEDED = settings(derandomize=True, deadline=None, max_examples=60)


@pytest.mark.parametrize(
    ("header", "cells", "numbers", "unit"),
    [
        ("price", "19.99|24,99|5.49|120.00", [19.99, 24.99, 5.49, 120], ("", "")),
        ("price", "1,299|2,499|24,99|549", [1299, 2499, 24.99, 549], ("", "")),
        ("price", "₹1,25,000|₹9,999", [125_000, 9999], ("₹", "")),
        ("price", "Rs.1200|Rs.75", [1200, 75], ("Rs ", "")),
        ("price", "$1.2M|$950,000|$85k", [1_200_000, 950_000, 85_000], ("$", "")),
        ("price", "£1.20|85p|£2.50", [1.2, 0.85, 2.5], ("£", "")),
        ("price", "1.299 kr|899 kr|75 kr", [1299, 899, 75], ("", " kr")),
        ("price", "€1.859|€1.72|€1.799", [1.859, 1.72, 1.799], ("€", "")),
        ("price", "5|-5|−12|(20)", [5, -5, -12, -20], ("", "")),
        ("price", "100|Free|on request|300", [100, 0, nan, 300], ("", "")),
        ("rent", "$500|$600|$120/week", [500, 600, nan], ("$", "")),
        ("rent", "£500 pcm|£600 pcm|£700/month", [500, 600, 700], ("£", " pcm")),
        ("price", "$5|$6|$7|€8", [5, 6, 7, nan], ("$", "")),
        ("x", "45 min|1h 30min|2 hours", [45, 90, 120], ("", " min")),
        ("x", "512 GB|1 TB|256GB", [512, 1000, 256], ("", " GB")),
        ("x", "0 °C|212 °F|-18 °C", [0, 100, -18], ("", " °C")),
        ("x", "5 m|12 m|50 cm", [5, 12, 0.5], ("", " m")),
        ("x", "1.5M|500K", [1_500_000, 500_000], ("", "")),
        ("x", "88.400 km|950 km", [88_400, 950], ("", " km")),
        ("x", "2 beds|3 bedrooms|2 beds", [2, 3, 2], ("", " beds")),
        ("x", "$5|$6|POA|Call|$7", [5, 6, nan, nan, 7], ("$", "")),
        ("x", "4_miles|1_miles", [4, 1], ("", " miles")),
        ("x", "4.5/5|3/5", [4.5, 3], ("", "/5")),
        ("duration", "26:30|1:15", [26.5, 1.25], ("", "")),
        ("duration", "1:01:30|3:45", [61.5, 3.75], ("", " minutes")),
        ("PriceEuro", "55480|30000", [55480, 30000], ("€", "")),
        ("weight_kg", "2|500 g|3", [2, 0.5, 3], ("", " kg")),
        ("Top speed (km/h)", "180|210", [180, 210], ("", " km/h")),
        ("Revenue ($ millions)", "333.1|$1.2B", [333.1, 1200], ("$", " million")),
        ("players_min", "2|1", [2, 1], ("", "")),
    ],
)
def test_amounts_are_read_in_their_columns_unit(column, header, cells, numbers, unit):
    read = column(cells, header)
    assert_array_equal(read.low, numbers)
    assert_array_equal(read.high, numbers)
    assert read.format.spoken_unit == unit
    assert read.cells == tuple(cells.split("|"))


def test_a_range_has_two_ends_and_a_score_is_none(column):
    read = column("30-60 min|45 min|1 to 2 hours")
    assert (read.format.range, read.low.tolist(), read.high.tolist()) == (True, [30, 45, 60], [60, 45, 120])
    assert not column("0 - 3|2 - 1|1 - 1|3 - 0").format.ordered


@pytest.mark.parametrize("cells", ["1A|2B|3A|1B", "2D|3D", "4K|8K", "1st|2nd", "4.0.3|4.1.2|5.0", "R 101|R 102"])
def test_labels_with_digits_are_no_amounts(column, cells):
    assert column(cells).format.type != "number"


def test_three_currencies_are_not_compared_and_the_log_says_why(column, caplog):
    read = column("$100|€200|¥3000", "price")
    assert (read.format.type, read.format.ordered) == ("number", False)
    assert_array_equal(read.low, [nan] * 3)
    assert "'$', '€' and '¥'" in caplog.text


def test_the_schema_gives_a_unit_and_a_decimal_sign(column):
    read = column("1.250|2 t", unit="kg", decimal=",")
    assert (read.low.tolist(), read.format.suffix) == ([1250, 2000], " kg")


def test_a_column_with_no_schema_is_read_in_its_own_convention():
    assert parse_numbers(["1.299,50 €", "1.300", "", "Total"]) == [1299.5, 1300, None, None]


PRICES = st.lists(st.integers(-(10**9), 10**9), min_size=3, max_size=8)
PLACES = st.sampled_from(
    [("USD", "en_US"), ("EUR", "de_DE"), ("EUR", "fr_FR"), ("INR", "en_IN"), ("CHF", "de_CH"), ("SEK", "sv_SE")]
)


def written(cents, currency, locale):
    return [" ".join(format_currency(Decimal(cent) / 100, currency, locale=locale).split()) for cent in cents]


@SEEDED
@given(cents=PRICES, place=PLACES)
def test_prices_are_read_as_any_country_writes_them(column, cents, place):
    assert column(written(cents, *place), "price").low.tolist() == [cent / 100 for cent in cents]


@SEEDED
@given(
    whole=st.lists(st.integers(100, 99_999), min_size=3, max_size=8, unique=True),
    odd=st.from_regex(r"[$€]?[1-9][0-9][.,][0-9]{1,2}( ?(kg|k|/week))?|POA", fullmatch=True),
)
def test_one_odd_cell_never_changes_the_others(column, whole, odd):
    assert column([*(f"{price:,}" for price in whole), odd], "price").low[:-1].tolist() == whole
