import pytest

from tfdialog.language.headers import read_header


@pytest.mark.parametrize(
    ("header", "words", "unit"),
    [
        ("pricerange", "price range", ""),
        ("postcode", "postcode", ""),
        ("ScreenSize", "screen size", ""),
        ("weight_kg", "weight", "kg"),
        ("Duration (in weeks)", "duration", "weeks"),
        ("price per month", "price per month", ""),
        ("has_parking", "parking", ""),
        ("Number of bedrooms", "bedrooms", ""),
        ("CPU", "CPU", ""),
        ("from", "origin", ""),
    ],
)
def test_headers_become_speakable(header, words, unit):
    assert (read_header(header).words, read_header(header).unit) == (words, unit)
