"""Another tool's export, in JSON, YAML or `key=value` lines, as the lines of a sheet.

A value counts only if every word of its key is understood, so that a follower's Strength or the
top of a scale is never taken for the character's own rating.
"""

import json
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import yaml

from scion.rules.notation.sheet_paste.birthrights import KINDS
from scion.rules.notation.sheet_paste.cells import CellFinder
from scion.rules.notation.sheet_paste.labels import heading
from scion.rules.notation.sheet_paste.layout import MOST_LINES, Aside, with_breaks
from scion.rules.notation.words import squeezed
from scion.rules.state.effects import epic_bonus
from scion.rules.state.sheet import ATTRIBUTES, EPIC, WILLPOWER
from scion.rules.values.limits import MAX_LABEL, check_limit
from scion.rules.values.refusals import Unreadable

DEEPEST = 20

_VALUES = ("value", "current", "rating", "dots", "level", "rank", "base", "permanent")
_WRAPPERS = {
    *_VALUES,
    *("attr", "attrib", "attribute", "ability", "abilitie", "skill", "virtue", "trait", "stat"),
    *("system", "data", "actor", "character", "char", "sheet", "detail", "info", "item"),
    *("physical", "social", "mental", "repeating", "divine", "name", "input"),
}
_LABELS = {
    **dict.fromkeys(("knack", "boon", "power", "spell"), "Powers"),
    **dict.fromkeys(("birthright", *KINDS.keys() - {"animal"}), "Birthrights"),
    **dict.fromkeys(("gear", "weapon", "armor", "equipment"), "Gear"),
    **dict.fromkeys(("god", "deity", "parent", "patron"), "Parent"),
    **dict.fromkeys(("concept", "calling"), "Concept"),
    **{word: word.title() for word in ("pantheon", "nature", "favored", "associated")},
}
_LISTS = ("Powers", "Birthrights", "Gear")
# As Roll20's sheet for the game spells its keys.
_MISSPELT = {
    "apperance": "appearance",
    "inteligence": "intelligence",
    "integraty": "integrity",
    "inverstigation": "investigation",
    "throw": "thrown",
}
_EPIC_BY_SUCCESSES = {str(epic_bonus(dots)): dots for dots in range(11)}
_BLANK = ("", "false", "none", "null", "-")

_JSON = re.compile(r"[\[\s]*+\{\s*+\"[^\"]*+\"\s*+:")
_KEY = r"[a-z_][\w.-]*+"
_TOP_OF_YAML = re.compile(rf"{_KEY}:(?: .*)?|[ #-].*")
_PAIR = re.compile(r"\s*+([\w.-]++) *+[=:](.*)")
_COMPOUND = re.compile(r"\w[_.]\w|^[a-z]+[A-Z]")
_ROW_ID = re.compile(r"(?<=_)-[^_]{1,30}(?=_)")
_WORD = re.compile(r"[A-Z]?[^\W\dA-Z_]+|[A-Z]+(?![a-z])")


def exported_lines(text: str, finder: CellFinder) -> list[str] | None:
    """Return None if the text is no export."""
    tree = _parsed(re.sub(r"(?i)%b|%t", " ", with_breaks(text)).strip(), finder)
    if tree is None:
        return None
    if isinstance(tree, list) and not all(isinstance(o, dict) and {*o} & {*_VALUES} for o in tree):
        if len(tree) > 1:
            raise Unreadable("That export has several sheets. Paste one at a time.")
        tree = tree[0]
    lines = list(dict.fromkeys(_Export(finder).lines(tree, ())))
    read = [line for line in lines if not isinstance(line, Aside)]
    check_limit(len(read), MOST_LINES, "lines in a pasted sheet")
    # Ratings go first, since what follows a Birthright is taken for a follower's.
    return sorted(lines, key=lambda line: ":" in line)


def _parsed(text: str, finder: CellFinder) -> Any:
    if _JSON.match(text):
        try:
            return json.loads(text, strict=False)
        except (ValueError, RecursionError):
            raise Unreadable("That looks like JSON, but it is broken or cut short.") from None
    lines = [line for line in text.split("\n") if line.strip()]
    pairs = [pair.groups() for line in lines if (pair := _PAIR.fullmatch(line))]
    may_nest = "\n " in text or "\n-" in text or "{" in text
    if may_nest and all(map(_TOP_OF_YAML.fullmatch, lines)):
        if "\n  " not in text and _has_lost_its_levels(lines, finder):
            raise Unreadable(
                "That looks like YAML, but a command does not keep its indentation. Indent it "
                "with %b for each space, or paste it as JSON."
            )
        if tree := _yaml(text):
            return tree
    has_headings = any(heading(key) and key.istitle() for key, value in pairs if not value.strip())
    is_flat = len(pairs) == len(lines) and not has_headings
    if is_flat and any(_COMPOUND.search(key) for key, _ in pairs):
        return [{"name": key, "current": value.strip(" \"',;")} for key, value in pairs]
    return None


def _has_lost_its_levels(lines: list[str], finder: CellFinder) -> bool:
    """With all indented alike, what stood under `epicAttributes:` would pass for Attributes."""
    top = ""
    for line, following in pairwise(lines):
        key = line.strip().removesuffix(":")
        if not line.startswith((" ", "-")):
            top = key
        elif line.endswith(":") and following.startswith(" ") and re.fullmatch(_KEY, key):
            words = " ".join(_words((key,)))
            is_blank_trait = words != "epic" and finder.only_names(words)
            if words and not (is_blank_trait or _label((key,)) or _label((top,))):
                return True
    return False


def _yaml(text: str) -> dict[str, Any] | None:
    """Only nested YAML needs reading as such. Aliases could make a short text endless."""
    try:
        depth = mappings = 0
        for event in yaml.parse(text, yaml.BaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            mappings += isinstance(event, yaml.MappingStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > DEEPEST or isinstance(event, yaml.AliasEvent):
                return None
        tree = yaml.load(text, yaml.BaseLoader)  # It makes only strings, lists and mappings.
    except (yaml.YAMLError, ValueError, OverflowError):
        return None
    return tree if isinstance(tree, dict) and mappings > 1 else None


class _Export:
    def __init__(self, finder: CellFinder) -> None:
        self._finder = finder

    def lines(self, node: Any, path: tuple[str, ...]) -> Iterator[str]:
        check_limit(len(path), DEEPEST, "levels of nesting in an export")
        if isinstance(node, list):
            for place, one in enumerate(node):
                yield from self.lines(one, (*path, str(place)))
        elif not isinstance(node, dict):
            if (value := _text(node)).lower() not in _BLANK:
                yield self._line(path, value)
        elif isinstance(node.get("name"), str) and (_words(path) or _is_in_list(path)):
            yield from self._named(node, path)
        elif _label(path) in _LISTS:
            yield from self._keyed_by_name(node, path)
        else:
            yield from self._fields(node, path)

    def _fields(self, node: dict[str, Any], path: tuple[str, ...]) -> Iterator[str]:
        fields = {key: one for key, one in node.items() if key not in ("min", "max")}
        trait = self._trait(path)
        if trait and (key := next((key for key in _VALUES if key in node), None)):
            special = _text(fields.pop("specialty", "") or fields.pop("speciality", ""))
            dots, top = _text(node[key]), _text(node.get("max", ""))
            if trait == WILLPOWER and top not in ("", "10"):  # Then the value is what is left.
                dots = f"{dots}/{top}"
            if re.fullmatch(r"[\d/]+", dots):
                del fields[key]
                yield f"{trait} ({special}) {dots}" if special else f"{trait} {dots}"
        for key, one in fields.items():
            yield from self.lines(one, (*path, key))

    def _named(self, node: dict[str, Any], path: tuple[str, ...]) -> Iterator[str]:
        """An entry with a name: one of Roll20's attributes, or one of Foundry's items."""
        name, kind = _text(node["name"]), _text(node.get("type", ""))
        inner = node.get("system") or node.get("data")
        fields = node | inner if isinstance(inner, dict) else node
        dots = next((_text(fields[key]) for key in _VALUES if key in fields), "")
        path = (*path, kind) if _label((kind,)) else path
        if "current" in node or not _words(path):
            rating = {key: fields[key] for key in (*_VALUES, "max", "favored") if key in fields}
            yield from self._fields(rating, (name,)) if rating else [Aside(name)]
        elif _label(path) == "Birthrights" and dots.isdecimal():
            kinds = [
                word for word in _words((*path, _text(fields.get("type", "")))) if word in KINDS
            ]
            purviews = fields.get("purviews")
            more = ", ".join(map(_text, purviews if isinstance(purviews, list) else [purviews]))
            said = f"({kinds[-1]} {dots}, {more})" if kinds else dots
            yield f"Birthrights: {name} {said}"
        else:
            has_level = _label(path) == "Powers" and dots.isdecimal() and dots.strip("0")
            yield self._line(path, f"{name} {dots}" if has_level else name)
        if description := _text(fields.get("description")):
            yield Aside(f"{name}: {description}")

    def _keyed_by_name(self, node: dict[str, Any], path: tuple[str, ...]) -> Iterator[str]:
        label = _label(path)
        for name, one in node.items():
            if isinstance(one, dict | list) or name.isdecimal() or name in ("type", "description"):
                yield from self.lines(one, path if name.title() in ATTRIBUTES else (*path, name))
            elif one is not False and (said := _text(one)).lower() not in ("false", "0"):
                said = "" if said.lower() in (*_BLANK, "true") else said
                sign = "=" if said and not said.isdecimal() else " "
                yield f"{label}: {_text(name)}{sign}{said}"

    def _line(self, path: tuple[str, ...], value: str) -> str:
        words, label = _words(path), _label(path)
        if (trait := self._trait(path)) and not value[0].isalpha():
            return f"{trait} {value}"
        if not words and _is_in_list(path):  # abilities: [Melee 3]
            return value
        if label and not value.isdecimal():
            return f"{label}: {value}"
        last, trait = "".join(words[-1:]), self._trait(tuple(words[:-1]))
        if last == "box" and trait in ATTRIBUTES and value in _EPIC_BY_SUCCESSES:
            return f"{EPIC} {trait} {_EPIC_BY_SUCCESSES[value]}"
        if last in ("favored", "fav") and trait and value.lower() in ("true", "1", "on"):
            return f"Favored: {trait}"
        if words == ["title"]:  # Where Roll20 has the god.
            return Aside(value) if re.search(r"[\d:]", value) else f"({value})"
        return Aside(f"{' '.join(words[-3:]) or _text(''.join(path[-1:]))}: {value}")

    def _trait(self, path: tuple[str, ...]) -> str:
        words = _words(path)
        name = " ".join(sorted(words, key=lambda word: word != "epic"))
        if len(self._finder.only_names(name)) == 1 and name != "epic":
            return self._finder.trait(name)
        own = "".join(path[-1:])  # Science (Biology)
        base = own.partition(" (")[0]
        is_speciality = base != own and self._finder.is_specialized(base)
        return _text(own) if is_speciality and not _words(path[:-1]) else ""


def _is_in_list(path: tuple[str, ...]) -> bool:
    return "".join(path[-1:]).isdecimal()


def _words(path: tuple[str, ...]) -> list[str]:
    """The words of a key, without those that only say where a tool keeps things."""
    keys = " ".join(_ROW_ID.sub("", key[:MAX_LABEL]) for key in path)
    words = (word.lower() for word in _WORD.findall(keys[:MAX_LABEL]))
    return [_MISSPELT.get(one, one) for one in words if one.removesuffix("s") not in _WRAPPERS]


def _label(path: tuple[str, ...]) -> str:
    """The label on a sheet that all the words of a key stand for, if there is one."""
    labels = {_LABELS.get(word.removesuffix("s"), "") for word in _words(path)}
    return labels.pop() if len(labels) == 1 else ""


def _text(value: Any) -> str:
    if isinstance(value, dict):
        value = value.get("value")
    if value is None or isinstance(value, dict | list):
        return ""
    text = re.sub(r"<[^<>]{0,80}>", " ", str(value))
    # An escape such as \u001b must not bring in what cannot be typed.
    return squeezed("".join(one if one.isprintable() else " " for one in text)).strip()
