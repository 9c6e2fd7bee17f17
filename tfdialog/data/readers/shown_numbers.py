"""Numbers as one section of a spreadsheet's format code shows them: `£1,299.50`, `2.4 kg`, `(555) 010-0123`."""

import re
from collections.abc import Callable, Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from tfdialog.data.cells import cell_text
from tfdialog.data.readers.format_codes import Section, Token

DIGITS = ("0", "#", "?")

_ROUNDING = Context(prec=1000, rounding=ROUND_HALF_UP)
_GROUP = re.compile(r"(?<=\d)(?=(?:\d{3})+$)")


def number_format(section: Section) -> Callable[[float], str]:
    """Returns what shows a number that has no sign."""
    tokens = section.tokens
    # One character for each token, so that a pattern can find the tokens' places.
    outline = "".join(token.code[:1] or (token.text if re.fullmatch("[1-9]", token.text) else " ") for token in tokens)
    if "general" in section.codes or "@" in section.codes:
        return lambda number: "".join(cell_text(number) if code in ("general", "@") else text for code, text in tokens)
    if "e+" in section.codes or "e-" in section.codes:  # 4.47E+11 would throw the digits of a code away
        return cell_text
    if match := re.search(r"([0#?]+ +)?[0#?]+ */ *([0#?]+|[1-9]\d*)", outline):
        before, after = _text(tokens[: match.start()]), _text(tokens[match.end() :])
        mixed, denominator = bool(match[1]), match[2]
        return lambda number: before + _fraction(number, mixed, denominator) + after
    if match := re.search(r"\.?[0#?](?:.*[0#?])?,*", outline):
        return _Digits(tokens, *match.span())
    return lambda number: _text(tokens)


class _Digits:
    """Shows a number in the placeholders `tokens[start:end]`."""

    def __init__(self, tokens: Sequence[Token], start: int, end: int) -> None:
        self._before, self._after = _text(tokens[:start]), _text(tokens[end:])
        codes = "".join(token.code[:1] or " " for token in tokens[start:end])
        whole, _, decimals = codes.partition(".")
        self._whole = [token for token in tokens[start : start + len(whole)] if token.code != ","]
        self._has_gaps = any(token.code not in DIGITS for token in self._whole)
        self._grouped = "," in whole.rstrip(",")
        self._least_whole = len(re.sub("^[^0]*|[^0#?]", "", whole))
        places = re.sub("[^0#?]", "", decimals)
        self._least_decimals = len(places.rstrip("#?"))
        self._step = Decimal(1).scaleb(-len(places))
        thousands = sum(len(part) - len(part.rstrip(",")) for part in (whole, decimals))
        self._shift = 2 * sum(token.code == "%" for token in tokens) - 3 * thousands

    def __call__(self, number: float) -> str:
        # A spreadsheet rounds its 15 digits half up, where Python would round the binary fraction.
        rounded = _ROUNDING.quantize(Decimal(f"{number:.15g}").scaleb(self._shift), self._step)
        whole, _, decimals = f"{rounded:f}".partition(".")
        whole = whole.zfill(self._least_whole)
        decimals = decimals.rstrip("0").ljust(self._least_decimals, "0")
        if self._has_gaps:
            whole = self._spread(whole)
        elif self._grouped and len(whole) > 3:
            whole = _GROUP.sub(",", whole)
        return f"{self._before}{whole}{'.' if decimals else ''}{decimals}{self._after}"

    def _spread(self, digits: str) -> str:
        """Fills the placeholders from the right. The first takes the digits that are left over."""
        left, shown = list(digits), []
        for code, text in reversed(self._whole):
            if left:
                shown.append(left.pop() if code in DIGITS else text)
        return "".join([*left, *reversed(shown)])


def _fraction(number: float, mixed: bool, denominator: str) -> str:
    if denominator.startswith(DIGITS):
        nearest = Fraction(number).limit_denominator(10 ** len(denominator) - 1)
        above, below = nearest.numerator, nearest.denominator
    else:
        above, below = int(number * int(denominator) + 0.5), int(denominator)
    if not mixed:
        return f"{above}/{below}"
    whole, above = divmod(above, below)
    return f"{whole or ''} {above}/{below}".strip() if above else str(whole)


def _text(tokens: Sequence[Token]) -> str:
    return "".join(token.text for token in tokens)
