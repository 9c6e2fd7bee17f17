from datetime import datetime, time, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tfdialog.data.readers.shown import shown_by

ACCOUNTING = r'_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)'
PHONE = "[<=9999999]###-####;(###) ###-####"


@pytest.mark.parametrize(
    ("code", "value", "shown"),
    [
        ("General", 0.1 + 0.2, "0.3"),
        ("0.00", 2.675, "2.68"),
        ("0", -0.2, "0"),
        ("0.0#", 3, "3.0"),
        ("#,##0", -1234567.5, "-1,234,568"),
        (r"#,##0.00\ [$€-407]", 1299.5, "1,299.50 €"),
        ("0.0%;[Red]-0.0%", -0.123, "-12.3%"),
        (r"0.0\ %", 0.5, "50.0 %"),
        (r"0\%", 15, "15%"),
        ("0.0 m", 2.44, "2.4 m"),
        ('General" cm"', 12.5, "12.5 cm"),
        (ACCOUNTING, -1234.5, "$(1,234.50)"),
        (ACCOUNTING, 0, "$0.00"),
        (ACCOUNTING, "ask", "ask"),
        ('0.00;;"Free"', 0, "Free"),
        ('[>=1000000]0.0,,"M";[>=1000]0,"k";0', 1234567, "1.2M"),
        ('[>=1000000]0.0,,"M";[>=1000]0,"k";0', 12, "12"),
        ("00000", 1067, "01067"),
        (PHONE, 5550123, "555-0123"),
        (PHONE, 5550100123, "(555) 010-0123"),
        ('0#" "##" "##" "##" "##', 123456789, "01 23 45 67 89"),
        ("# ?/?", 1.5, "1 1/2"),
        ("# ??/16", 0.125, "2/16"),
        ('"Room "@', "B", "Room B"),
        (";;;", "secret", ""),
        ("0.0", True, "yes"),
        ("[h]:mm", timedelta(hours=26, minutes=30), "26:30"),
        ("mm:ss.0", 83.44 / 86400, "01:23.4"),
        ('h"h" mm"min"', time(1, 30), "1h 30min"),
        ("h:mm AM/PM", 0, "12:00 AM"),
        (r"[$-409]mmm\-yy;@", 45352, "Mar-24"),
        ("dddd d mmmm", 45352, "Friday 1 March"),
        ("m/d/yy", 45352.5, "2024-03-01"),
        ("m/d/yy h:mm", datetime(2024, 3, 1, 14, 45, 10), "2024-03-01 14:45"),
        ("yyyy", 1e9, "1000000000"),
    ],
)
def test_a_value_is_shown_by_its_code(code, value, shown):
    assert shown_by(code)(value) == shown


def test_days_count_from_the_workbooks_own_epoch():
    assert shown_by("d/m/yyyy", datetime(1904, 1, 1))(31) == "1904-02-01"


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.integers(-(10**13), 10**13))
def test_a_sum_of_pennies_keeps_every_digit(pennies):
    assert shown_by("#,##0.00")(pennies / 100) == f"{pennies / 100:,.2f}"


PIECES = [*'0#?.,%/@;"\\_* -hmsdy', "[h]", "[<5]", "[Red]", "[$€-407]", "General", "AM/PM", "E+", "16"]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join), st.floats() | st.text(max_size=3))
def test_any_code_shows_any_value_as_a_tidy_cell(code, value):
    shown = shown_by(code)(value)
    assert shown == " ".join(shown.split())
