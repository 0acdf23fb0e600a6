"""A god or a pantheon that a sheet names without a label."""

import re

from scion.rules.notation.gods import find_god, god_names
from scion.rules.notation.pantheons import pantheon_names
from scion.rules.state.catalog import Catalog
from scion.rules.values.limits import MAX_LABEL
from scion.rules.values.names import fold

TITLE_LINES = 5
"""Within this many first lines, `Scion of Hel` names the character's own parent."""

_CHILD_OF = r"(?:Scion|[Ss]on|[Dd]aughter|[Cc]hild) of "
_IN_A_TITLE = re.compile(
    rf"(?:^|, | - |\()\W{{0,9}}(?P<child>{_CHILD_OF})(?P<parent>[^\W\d][\w' -]{{1,30}}?)"
    r"\W*(?:$|\(|,)"
)
_SOMEONE_ELSE = re.compile(r"\b(?:to|with|by|for|is|was)\b|(?<![Nn]ame):")
_LEAD = re.compile(rf"(?:{_CHILD_OF}|(?:father|mother|sire) ?[:|] ?)?(?:the )?", re.IGNORECASE)
_BETWEEN_NAMES = re.compile(r"[(),/]| - | of the |(?<=\w) \| (?=\w)")


class ParentFinder:
    """A label overrules what is found here, and two gods that are found cancel each other."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._gods = {fold(name): god for name, god in god_names(catalog).items()}
        self._pantheons = {fold(name): one for name, one in pantheon_names(catalog).items()}
        self._in_title = ""
        self._found: dict[str, set[str]] = {"parent": set(), "pantheon": set()}

    def take_title(self, line: str) -> bool:
        """Note the parent in `Ulla, daughter of Freyr`. Return whether the line says no more."""
        found = _IN_A_TITLE.search(line[:MAX_LABEL])
        if not found or _SOMEONE_ELSE.search(line[: found.start()]):
            return False
        name = fold(found["parent"].removeprefix("the "))
        # Only a Scion's parent must be a god, so only that can be one whom the game lacks.
        if name in self._pantheons or not (name in self._gods or "Scion" in found["child"]):
            return False
        self._in_title = self._in_title or found["parent"]
        return found[0] == line

    def take(self, text: str) -> bool:
        """Take a text that only names a god or a pantheon: `Thor (Aesir)`, `Mother: Hel`."""
        parts = filter(fold, _BETWEEN_NAMES.split(text[:MAX_LABEL]))
        names = [fold(_LEAD.sub("", part.strip(" |"), count=1)) for part in parts]
        if not names or not all(one in self._gods or one in self._pantheons for one in names):
            return False
        self._found["parent"] |= {self._gods[one] for one in names if one in self._gods}
        self._found["pantheon"] |= {self._pantheons[n] for n in names if n in self._pantheons}
        return True

    def details(self, labelled: dict[str, str]) -> dict[str, str]:
        found = {field: min(names) for field, names in self._found.items() if len(names) == 1}
        pantheon = (found | labelled).get("pantheon")
        god = find_god(found["parent"], self._catalog) if "parent" in found else None
        if god and pantheon not in (None, god.pantheon):
            del found["parent"]
        return found | ({"parent": self._in_title} if self._in_title else {}) | labelled

    def unused(self, details: dict[str, str]) -> list[str]:
        return [
            name
            for field, names in self._found.items()
            for name in sorted(names)
            if fold(name) not in fold(details.get(field, ""))
        ]
