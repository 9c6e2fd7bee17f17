"""Dates, times and durations as a spreadsheet shows them."""

from datetime import datetime, timedelta

from tfdialog.data.cells import cell_text
from tfdialog.data.readers.format_codes import Section

EPOCH = datetime(1899, 12, 30)

_ELAPSED = {"h": 3600, "m": 60, "s": 1}
_NAMES = {"mmm": "%b", "mmmm": "%B", "mmmmm": "%b", "ddd": "%a", "dddd": "%A", "am/pm": "%p", "a/p": "%p"}


def is_date(section: Section) -> bool:
    """Letters beside digit placeholders, as in `0.0 m`, are a unit that a program wrote without quotes."""
    kinds = "".join(code.lstrip("[")[0] for code in section.codes)
    return any(kind in "ymdhs" for kind in kinds) and not any(kind in "0#?g" for kind in kinds.partition("s.0")[0])


class DateFormat:
    """Shows a count of days since `epoch`.

    A whole date is written `2024-02-01` whatever its format, since `01/02/24` would lose which part is the month.
    """

    def __init__(self, section: Section, epoch: datetime) -> None:
        self._epoch = epoch
        self._tokens = section.tokens
        self._codes = _with_minutes([token.code for token in section.tokens])
        self._kinds = {code[0].replace("e", "y") for code in self._codes if code and code not in ("ddd", "dddd")}
        self._decimals = min(self._codes.count("0"), 3)

    def __call__(self, days: float) -> str:
        span = timedelta(seconds=round(days * 86400, self._decimals))
        moment = self._epoch + span
        if self._kinds >= {"y", "m", "d"}:
            if "h" not in self._kinds:
                return moment.date().isoformat()
            return cell_text(moment if "s" in self._kinds else moment.replace(second=0))
        decimals = iter(f"{moment.microsecond:06}")
        return "".join(
            next(decimals, "0") if code == "0" else self._part(code, moment, span) or token.text
            for code, token in zip(self._codes, self._tokens, strict=True)
        )

    def _part(self, code: str, moment: datetime, span: timedelta) -> str | None:
        if code in _NAMES:
            return moment.strftime(_NAMES[code])
        if code.startswith("["):
            return f"{int(span.total_seconds() // _ELAPSED[code[1]]):0{len(code) - 2}}"
        if code.startswith(("y", "e")):
            return f"{moment:%y}" if code in ("y", "yy") else str(moment.year)
        hour = (moment.hour - 1) % 12 + 1 if "a" in self._kinds else moment.hour
        parts = {"m": moment.month, "d": moment.day, "h": hour, "n": moment.minute, "s": moment.second}
        return f"{parts[code[0]]:0{min(len(code), 2)}}" if code[:1] in parts else None


def _with_minutes(codes: list[str]) -> list[str]:
    """Respells `m` as `n` where it means minutes: after hours or before seconds."""
    places = [place for place, code in enumerate(codes) if code.strip("[]").isalpha()]
    kinds = ["", *(codes[place].lstrip("[")[0] for place in places), ""]
    minutes = {place for at, place in enumerate(places) if kinds[at] == "h" or kinds[at + 2] == "s"}
    return ["n" * len(code) if at in minutes and code in ("m", "mm") else code for at, code in enumerate(codes)]
