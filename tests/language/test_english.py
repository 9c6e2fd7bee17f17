from tfdialog.language.english import article, listed, plural


def test_plurals():
    nouns = ["flat", "class", "property", "day", "shelf", "series", "pair of shoes", "sales person"]
    plurals = ["flats", "classes", "properties", "days", "shelves", "series", "pairs of shoes", "sales people"]
    assert list(map(plural, nouns)) == plurals


def test_articles_follow_the_sound():
    assert {article(word) for word in ("item", "hour", "SUV", "umbrella")} == {"an"}
    assert {article(word) for word in ("flat", "university", "European", "used car")} == {"a"}


def test_lists():
    assert [listed(["a"]), listed(["a", "b"]), listed(["a", "b", "c"], "or")] == ["a", "a and b", "a, b or c"]
