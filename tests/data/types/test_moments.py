from datetime import date, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tfdialog.data.types.operands import parse_operand, write_operand

SEEDED = settings(derandomize=True, deadline=None, max_examples=60)


def ends(read):
    return [write_operand(read.format, end[0]) for end in (read.low, read.high)]


@pytest.mark.parametrize(
    ("cells", "type", "low", "high"),
    [
        ("01/02/2024|13/02/2024", "date", "2024-02-01", "2024-02-01"),
        ("01/02/2024|02/13/2024", "date", "2024-01-02", "2024-01-02"),
        ("1.2.2024|3.4.2024", "date", "2024-02-01", "2024-02-01"),
        ("Mar-24|Apr-24", "date", "2024-03-01", "2024-03-01"),
        ("8/12/20-11/25/20", "date", "2020-08-12", "2020-11-25"),
        ("04/26/2020-11/22/2020", "date", "2020-04-26", "2020-11-22"),
        ("11/19 to 3/27|6/20/2020", "date", "2020-11-19", "2021-03-27"),
        ("1-5 March 2024", "date", "2024-03-01", "2024-03-05"),
        ("Fri 1st March 2024, 2:45 pm", "date and time", "2024-03-01 14:45", "2024-03-01 14:45"),
        ("2024-03-01T14:45:10+01:00", "date and time", "2024-03-01 14:45", "2024-03-01 14:45"),
        ("2024-03-01 14:00-16:30", "date and time", "2024-03-01 14:00", "2024-03-01 16:30"),
        ("4-6pm", "time", "16:00", "18:00"),
        ("11-2pm", "time", "11:00", "14:00"),
        ("9:00-5:30", "time", "09:00", "17:30"),
        ("10 p.m. - 2 a.m. (winter)", "time", "22:00", "26:00"),
        ("noon|5pm", "time", "12:00", "12:00"),
    ],
)
def test_a_cell_is_read_by_its_columns_format(column, cells, type, low, high):
    read = column(cells)
    assert (read.format.type, ends(read), read.format.range) == (type, [low, high], low != high)


def test_bare_digits_are_a_moment_only_under_a_header_that_says_so(column):
    assert ends(column("9.30|14.00", "departs")) == ends(column("0930|1400", "time")) == ["09:30"] * 2
    assert ends(column("20240301|20240415", "date")) == ["2024-03-01"] * 2
    assert column("9.30|14.00", "time").format.type == "number"


def test_dates_that_nothing_settles_are_not_compared_until_the_schema_does(column, caplog):
    assert not column("01/02/2024|03/04/2024").format.ordered
    assert "{order: day first}" in caplog.text
    assert ends(column("01/02/2024|03/04/2024", order="day first")) == ["2024-02-01"] * 2


def test_a_day_that_does_not_exist_is_odd(column):
    assert column("2023-02-28|2023-02-29|2023-03-01|TBD").odd == {1: "2023-02-29"}


def test_an_operand_may_be_spelled_as_a_cell_is(column):
    assert parse_operand(column("10am|5pm").format, "5pm") == 17 * 60
    assert parse_operand(column("1.299,5|2,5").format, "1.299") == 1.299


MOMENTS = st.lists(st.datetimes(datetime(1960, 1, 1), datetime(2049, 1, 1)), max_size=4)
DAYS = st.sampled_from(["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%y", "%d.%m.%Y", "%d-%b-%y", "%B %d, %Y", "%a %d %b %Y"])
CLOCKS = st.sampled_from(["%H:%M", "%I:%M %p", "%H:%M:%S"])


@SEEDED
@given(moments=MOMENTS, day=DAYS, clock=CLOCKS)
def test_moments_are_read_back_in_any_format_and_as_operands(column, moments, day, clock):
    moments = [datetime(2024, 12, 25, 13, 5), *moments]
    for written, canonical in ((day, "%Y-%m-%d"), (clock, "%H:%M"), (f"{day} {clock}", "%Y-%m-%d %H:%M")):
        read = column([moment.strftime(written) for moment in moments])
        operands = [moment.strftime(canonical) for moment in moments]
        assert [write_operand(read.format, value) for value in read.low] == operands
        assert [parse_operand(read.format, operand) for operand in operands] == read.low.tolist()


@SEEDED
@given(days=st.integers(0, 9000), day=DAYS, joiner=st.sampled_from([" - ", " to ", " – "]))
def test_a_range_of_dates_is_read_back(column, days, day, joiner):
    first = date(2020, 12, 25)
    last = first + timedelta(days)
    assert ends(column([first.strftime(day) + joiner + last.strftime(day)])) == [str(first), str(last)]
