"""Numbers, times and dates as visitors type them."""

import random
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import numpy as np
import pytest
import tensorflow as tf

from tfdialog.language.literals import DATE, SPELLINGS
from tfdialog.text.calendar import Clock, civil, first_of, read_days, weekday
from tfdialog.text.dates import read_dates
from tfdialog.text.literals import read_clocks, read_numbers, read_windows
from tfdialog.text.patterns import rewrite
from tfdialog.text.tokens import clean, tokenise

EPOCH, WEDNESDAY = date(1970, 1, 1), date(2025, 5, 14)
SMALL = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
SMALL += ["thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"]
TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]


def windows(texts):
    return read_windows(tokenise(rewrite(clean(tf.constant(list(texts))), SPELLINGS), bare_numbers=True))


def firsts(values):
    """Returns each text's first reading, or None."""
    return [next((value for value in row if not np.isnan(value)), None) for row in values.numpy()]


def spelled(number, rng):
    for size, word in ((10**6, "million"), (1000, "thousand"), (100, "hundred")):
        if number >= size:
            many, rest = divmod(number, size)
            link = rng.choice([" ", " and "]) if rest < 100 else " "
            return f"{spelled(many, rng)} {word}" + (link + spelled(rest, rng) if rest else "")
    return SMALL[number] if number < 20 else TENS[number // 10 - 2] + (f" {SMALL[number % 10]}" if number % 10 else "")


def days(texts, today=WEDNESDAY, month_first=False):
    read = windows(texts)
    todays = tf.fill([len(texts)], np.float64((today - EPOCH).days))
    found = read_dates(read, read.length(DATE), todays, month_first)
    ends = zip(firsts(found.low), firsts(found.high), strict=True)
    return [pair[0] and tuple(EPOCH + timedelta(end) for end in pair) for pair in ends]


def test_numbers_in_many_spellings():
    cases = {
        "two thousand five hundred": 2500,
        "2.5 grand": 2500,
        "1,4k": 1400,
        "$11'000": 11_000,
        "minus 5": -5,
        "down to -5": -5,
        "1,299.50": 1299.5,
        "1 to 2.5k": 1000,
        "the nineties": 1990,
        "nothing here": None,
    }
    assert dict(zip(cases, firsts(read_numbers(windows(cases)).low), strict=True)) == cases


def test_any_number_is_read_from_its_words_or_its_digits():
    rng = random.Random(0)
    numbers = [rng.randrange(1, 10 ** rng.randrange(1, 6)) for _ in range(200)]
    texts = [f"under {rng.choice([spelled(number, rng), f'{number:,}', str(number)])} please" for number in numbers]
    assert firsts(read_numbers(windows(texts)).low) == numbers


def test_times_in_many_spellings():
    cases = {
        "5:30 pm": 1050,
        "after half past six": 390,
        "quarter to 8 pm": 1185,
        "12am": 0,
        "noon": 720,
        "25:00": None,
    }
    assert dict(zip(cases, firsts(read_clocks(windows(cases)).low), strict=True)) == cases


def test_any_time_is_read_by_either_clock():
    rng = random.Random(1)
    minutes = [rng.randrange(24 * 60) for _ in range(200)]
    forms = ["%H:%M", "%-I:%M %p", "%-I.%M%p"]
    texts = [f"at {datetime(2000, 1, 1, *divmod(minute, 60)):{rng.choice(forms)}}" for minute in minutes]
    assert firsts(read_clocks(windows(texts)).low) == minutes


def test_days_are_reckoned_from_today():
    cases = {
        "tomorrow": ("2025-05-15", "2025-05-15"),
        "the day after tomorrow": ("2025-05-16", "2025-05-16"),
        "next Wednesday": ("2025-05-21", "2025-05-21"),
        "this Monday": ("2025-05-19", "2025-05-19"),
        "this weekend": ("2025-05-17", "2025-05-18"),
        "the 9th of March": ("2026-03-09", "2026-03-09"),
        "next month": ("2025-06-01", "2025-06-30"),
    }
    assert days(list(cases)) == [tuple(map(date.fromisoformat, ends)) for ends in cases.values()]


def test_no_date_is_read_where_there_is_none():
    assert days(["3 of them", "2024-02-30"]) == [None, None]


@pytest.mark.parametrize("month_first", [False, True])
def test_any_date_is_read_in_any_spelling(month_first):
    rng = random.Random(2)
    dates = [date(2000, 1, 1) + timedelta(rng.randrange(15_000)) for _ in range(150)]
    forms = ["%Y-%m-%d", "%-d %B %Y", "%b %-d, %Y", "%m/%d/%Y" if month_first else "%d/%m/%Y"]
    texts = [f"on {day:{rng.choice(forms)}}" for day in dates]
    assert days(texts, month_first=month_first) == [(day, day) for day in dates]


def test_the_calendar_is_pythons():
    rng = random.Random(3)
    dates = [date(1600, 1, 1) + timedelta(rng.randrange(300_000)) for _ in range(2000)]
    numbers = read_days(tf.constant([f"{day}T09:30" for day in dates]))
    assert numbers.numpy().tolist() == [(day - EPOCH).days for day in dates]
    year, month, day = civil(numbers)
    assert [date(*map(int, parts)) for parts in np.stack([year, month, day], 1)] == dates
    assert np.array_equal(first_of(year, month) + day - 1, numbers)
    assert weekday(numbers).numpy().tolist() == [day.weekday() for day in dates]
    assert np.isnan(read_days(tf.constant(["2023-02-29", "2024-13-01", "soon", ""]))).all()


@pytest.mark.parametrize("zone", ["Pacific/Auckland", "America/Los_Angeles", "Asia/Kathmandu"])
def test_today_is_the_time_zones_in_summer_and_winter(zone):
    rng, clock, start = random.Random(4), Clock(zone), datetime.now(UTC).timestamp()
    for _ in range(100):
        seconds = start + rng.uniform(0, 3e8)
        local = datetime.fromtimestamp(seconds, ZoneInfo(zone)).date()
        assert clock.today(tf.constant(seconds, tf.float64)) == (local - EPOCH).days
