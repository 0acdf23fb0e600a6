"""A posted sheet's lines, without their markup and ornaments, and with dots counted."""

import re
import unicodedata
from collections.abc import Callable

from scion.rules.notation.sheet_paste.own_sheet import is_own_sheet, without_display
from scion.rules.notation.words import squeezed
from scion.rules.values.limits import MAX_PASTE, check_limit

MOST_LINES = 600
MOST_PIECES = 2500

DOTS, SQUARES, CROSSES = "●", "■", "✖"
RATING = rf"[{DOTS}{SQUARES}{CROSSES}]?\d+"
"""In a tidied line, a row of marks is its kind and how many are filled: ●3."""

_FULL, _EMPTY = "●•⚫⬤◆★♦◉", "○◦◯⚪◇☆"
_FULL_BOXES, _EMPTY_BOXES = "■▪◼☒☑✓✔", "□▫◻☐"
_ROUND, _BOXES = _FULL + _EMPTY, _FULL_BOXES + _EMPTY_BOXES
_TAGS = (
    "b|i|u|s|em|strong|size|color|font|center|left|right|indent|code|quote|url|list|ul|ol|table|"
    "tbody|div|span|h[1-6]|hr|p|pre|tt|spoiler|sblock|fieldset|collapsible"
)

_Rules = list[tuple[re.Pattern[str], str]]


def _rules(replacements: dict[str, str]) -> _Rules:
    return [(re.compile(old, re.IGNORECASE), new) for old, new in replacements.items()]


_UNMARKING = _rules(
    {
        r"\n\s*\n": "\n\n",
        r"~~=[^~\n]{0,80}~~|&nbsp;|[\ufeff\u200b\ufe0f]": " ",
        r"\[(?:spoiler|sblock|fieldset)=\"?([^\]\n\"]{1,60})\"?\]": r"\n\1\n",
        r"\s{0,9}[\[<]{1,2}/?(?:td|th|h?cell)(?: [^\]>\n]{0,80})?[\]>]{1,2}": " | ",
        r"[\[<]{1,2}(?:br ?/?|tr|row|li|\*)[\]>]{1,2}": "\n",
        rf"[\[<]{{1,2}}/?(?:{_TAGS}|tr|row|li)(?:[= ][^\]>\n]{{0,200}})?[\]>]{{1,2}}": "",
        r"\[/[a-z]{2,12}\]|\[[a-z]{2,12}=[^\]\n]{0,200}\]": " ",
        r"\[{2,3}(?:[^\[\]|\n]{1,80}\|)?([^\[\]|\n]{1,80})\]\]+": r"\1",
        r"'{2,}|(?<!:)//|(?m:^h\d\. )": "",
        r"(?<![\w*])\*\*(\w(?:[^*\n]|\*(?!\*)){0,80}?(?<! ))\*\*": r"\1",
        r"\|\|~?|!!|[│║]": "|",
        r"(\(relic[^()\n]{0,60}?)purviews?:? ": r"\1",
        # Lines that were wrapped: after a comma, in a word, in brackets or in a list of ratings.
        r"([,;]) ?\n(?=[^\n])": r"\1 ",
        r"(?-i:(?<=[a-z])-\n(?=[a-z]))": "",
        r"(\([^()\n]{0,99})\n(?=[^()\n]{0,99}\))": r"\1 ",
        r"(\d[,;] [a-z ]{1,20}|, epic[a-z ]{0,13})\n(?=[^:,\n]{0,30}\d)": r"\1 ",
    }
)
_TIDYING = _rules(
    {
        r"(?:^|(?<=\d ))\+(?=[^\W\d])": "*",
        rf"^(?:[#>+!;-]+|\*+ |[{_FULL}◦](?= [^\W\d])| )+": "",  # bullets
        r"\[[x*] ?\] ?|\(x\) ?": "■",
        r"\[ ?\] ?|\( \) ?": "□",
        r"\[[-_.]{3,}\]": " ○ ",
        r"\[([x*o●•]+)[-_.]*\]": r" \1 ",
        r"(?<=\d) [•·] (?=[^\W\d])": ", ",
        r"[\[{]+": "(",
        r"[\]}]+": ")",
        r"[._=~─═·…]{2,}|-{2,}(?!>)|[_<\"…]|\.(?!\S)": " ",  # rules and leaders
        r"\((\d+) epic\)": r"(Epic \1)",
        r"\(?\+ ?([123568]) epic\b(?-i:(?! [a-z]))\)?": r"(Epic \1)",  # +4 and +7 may be successes.
    }
)
_TYPED_MARKS = r"(?:X+[Oo]*|x+o*|O+o*|o+|@+[Oo]*|E+)(?![^\W_]|'|:| ?\d)|(?<= )\*+[Oo]*(?![\w*]| \d)"
_MARKS = re.compile(
    rf"[{_ROUND}](?: ?[{_ROUND}])*(?:[Oo]+\b)?|[{_BOXES}](?: ?[{_BOXES}])*"
    rf"|(?<![^\W\d])(?<=.)(?:{_TYPED_MARKS})"
)
# Nothing on a sheet is repeated so often, and some patterns are slow on such a run.
_LONG_RUN = re.compile(r"((.{1,4}?)\2{249})\2+")
_TICK_BOX = re.compile(rf"(?<![{_BOXES}])([{_BOXES}]) ?(?=[^\W\d])")
_RINGS_ARE_EMPTY = re.compile(rf"[Xx*@{_FULL}]{{2}}[Oo]+\b|OOo")
_ENTRY = re.compile(r"(?:\([^()]*\)|[^,;|])+")
_RINGS = re.compile(r"(?<=[ :])(?:o{5,}|O{5,})\b")
_STRUCK = re.compile(
    r"[\[<](?:s|strike|del)[\]>]([^\n]{1,200}?)[\[<]/(?:s|strike|del)[\]>]"
    r"|(?<!~)~~(\w[^~\n]{0,200}?)(?<! )~~(?!~)",
    re.IGNORECASE,
)
_UNTICKED = re.compile(rf"[-*+ ]*(?:\[ ?\]|[{_EMPTY_BOXES}]) ?[^\W\d]")
_WIKI_TABLE = re.compile(r"(?m)^ ?\{\|.*((?:\n ?[|!].*)+)")
_WIKI_STYLE = re.compile(r'(?<=[|!]) ?(?:[a-z]+="[^"\n]*" ?)+\|(?!\|)')
_CARETS = re.compile(r"(?m)^ ?[|^].*")


class Aside(str):
    """A line of words that a table or an export has shown to be no trait."""

    __slots__ = ()


class Title(str):
    """A line of a table's headings."""

    __slots__ = ()


def with_breaks(text: str) -> str:
    check_limit(len(text), MAX_PASTE, "characters in a pasted sheet")
    return re.sub(r"(?i)%r", "\n", "\n".join(unicodedata.normalize("NFC", text).splitlines()))


def lines(text: str) -> list[str]:
    """Split a sheet into lines, joining wrapped ones. A blank line ends a paragraph."""
    text = squeezed(re.sub(r"(?i)%[tb]", " ", with_breaks(text).replace("|/", "\n")))
    text = _LONG_RUN.sub(r"\1", text)
    text = without_display(text) if is_own_sheet(text) else text
    text = _WIKI_TABLE.sub(_with_one_line_a_row, text)
    for pattern, replacement in _UNMARKING:
        text = pattern.sub(replacement, text)
    text = _CARETS.sub(lambda row: row[0].replace("^", " | "), text)  # DokuWiki's heading cells
    if example := _RINGS_ARE_EMPTY.search(text):
        text = _RINGS.sub(lambda row: row[0] if row[0][0] == example[0][0] else "○", text)
    found = [squeezed(line).strip() for line in text.split("\n")]
    check_limit(sum(map(bool, found)), MOST_LINES, "lines in a pasted sheet")
    check_limit(len(re.findall("[,;:|]", text)), MOST_PIECES, "commas, colons and bars in a sheet")
    return found


def without_struck(text: str, is_heading: Callable[[str], object]) -> tuple[str, list[str]]:
    """Return a text without what is struck through, and that. Tildes may also adorn a heading."""
    struck: list[str] = []

    def remove(found: re.Match[str]) -> str:
        if found[2] and is_heading(found[2]):
            return found[0]
        struck.append(Aside(f"Struck out: {found[1] or found[2]}"))
        return ""

    return _STRUCK.sub(remove, with_breaks(text)), struck


def is_unticked(line: str) -> bool:
    return _UNTICKED.match(line) is not None


def tidied(text: str) -> str:
    for pattern, replacement in _TIDYING:
        text = pattern.sub(replacement, text)
    if _TICK_BOX.match(text):  # Then the line's boxes stand before their names.
        text = _TICK_BOX.sub(lambda box: "*" if box[1] in _FULL_BOXES else "", text)
    return " ".join(_MARKS.sub(_counted, text).split())


def in_figures(text: str) -> str:
    """Tidied text with its marks as numbers."""
    return re.sub(rf"[{DOTS}{SQUARES}{CROSSES}](\d+)(?: (?=[),:]))?", r"\1", text)


def plain(text: str) -> str:
    """Tidied text with its marks as numbers, and no punctuation at its ends."""
    text = re.sub(r"\( ?\)", "", in_figures(text)).strip(" ,;:|/*=-")
    if text.count("(") != text.count(")"):
        text = text.strip("() ,;:")
    return " ".join(re.sub(r"(?<=[:,]) ?,", "", text).split())


def says_anything(text: str) -> bool:
    return any(map(str.isalnum, text))


def list_entries(text: str) -> list[str]:
    """What stands between commas, semicolons and bars that are not in brackets."""
    return [one.strip() for one in _ENTRY.findall(text) if says_anything(one)]


def _with_one_line_a_row(table: re.Match[str]) -> str:
    """MediaWiki ends a row with `|-`, and lets each cell have a line to itself."""
    rows: list[list[str]] = [[]]
    for line in map(str.strip, _WIKI_STYLE.sub("", table[1]).strip().split("\n")):
        if line.startswith("|+"):  # A caption.
            rows += [[line[2:]], []]
        elif line.startswith(("|-", "|}")):
            rows.append([])
        else:
            rows[-1].append(line[1:])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows if row)


def _counted(marks: re.Match[str]) -> str:
    first = marks[0][0]
    if first in _BOXES:
        return f" {SQUARES}{sum(mark in _FULL_BOXES for mark in marks[0])} "
    if first in _ROUND:
        return f" {DOTS}{sum(mark in _FULL for mark in marks[0])} "
    kind = CROSSES if first in "Xx" else SQUARES if first == "E" else DOTS
    return f" {kind}{marks[0].count(first)} "


def filled(rating: str) -> int:
    return int(rating.lstrip(DOTS + SQUARES + CROSSES)[:9])
