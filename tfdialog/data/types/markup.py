"""Turns a cell's HTML into plain text, by patterns that the graph shares."""

import re
from collections.abc import Iterable
from html.entities import name2codepoint

from tfdialog.data.types.rewriting import Rules, compiled, rewrite

# Only HTML's own tags count, so that `List<T>` and `<none>` stay.
_INLINE = "a|abbr|b|big|code|em|font|i|mark|s|small|span|strike|strong|sub|sup|u"
_BLOCK = (
    "article|blockquote|body|br|center|dd|div|dl|dt|figcaption|figure|footer|h[1-6]|head|header|hr|html|iframe|img|"
    "li|link|meta|o:p|ol|p|pre|section|source|table|tbody|td|tfoot|th|thead|tr|ul|video"
)
_ATTRIBUTES = r"(?: [^<>=]*=[^<>]*)? ?/?>"
TAGS: Rules = (
    (r"<!--.*?(?:-->|$)|<(?:script|style)\b.*?(?:</(?:script|style)>|$)", " "),
    (r" ?</li> ?<li" + _ATTRIBUTES + " ?", "; "),
    (rf"</?(?:{_BLOCK}){_ATTRIBUTES}", " "),
    (rf"</?(?:{_INLINE}){_ATTRIBUTES}", ""),
)
ENTITY = r"&(#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,7});"
CODE_POINTS = name2codepoint | {"apos": ord("'")}
SPACES = "[\x00-\x20\x7f-\xa0\u2002\u2003\u2009]+"

_MARKUP = re.compile(rf"</(?:{_INLINE}|{_BLOCK}|script|style)>|<(?:br|p|hr|img|li){_ATTRIBUTES}|<!--|{ENTITY}", re.I)


def has_markup(cells: Iterable[str]) -> bool:
    text = "\n".join(cells)
    return ("<" in text or "&" in text) and bool(_MARKUP.search(text))


def plain_text(cell: str) -> str:
    if "<" not in cell and "&" not in cell and cell.isprintable():
        return cell
    text = compiled(ENTITY).sub(_character, rewrite(cell, TAGS))
    return compiled(SPACES).sub(" ", text).strip(" ")


def _character(entity: re.Match[str]) -> str:
    name = entity[1]
    if name[:2] in ("#x", "#X"):
        point = int(name[2:], 16)
    elif name[0] == "#":
        point = int(name[1:])
    else:
        point = CODE_POINTS.get(name, 0)
    return chr(point) if 0 < point < 0xD800 or 0xDFFF < point < 0x110000 else entity[0]
