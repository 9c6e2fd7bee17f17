import pytest

from tfdialog.data.numbers import parse_numbers


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["$1,299.50", "999", "free"], [1299.5, 999, None]),
        (["1.299,50 €", "1.300"], [1299.5, 1300]),
        (["1 234 567", "16 GB", "-$5"], [1234567, 16, -5]),
    ],
)
def test_a_column_is_read_in_its_own_convention(cells, numbers):
    assert parse_numbers(cells) == numbers
