"""The form's sections for a character's background, Birthrights, powers and notes."""

from collections.abc import Iterable, Iterator

from django import forms

from scion.rules.engine import Action
from scion.rules.mechanics.characters.editing import NONE, SetTraits, WriteNote
from scion.rules.mechanics.powers.using import RemovePower
from scion.rules.notation.gods import with_inheritance
from scion.rules.notation.powers import NAME_ONLY, is_only_a_name, power_title, read_typed_power
from scion.rules.notation.sheet_changes import setting
from scion.rules.notation.sheets import LISTS, read_birthright, read_detail, read_list, read_note
from scion.rules.notation.words import items
from scion.rules.notation.writing import power_use
from scion.rules.state import Sheet
from scion.rules.state.birthrights import birthrights
from scion.rules.state.sheet import BACKGROUND, DETAILS
from scion.web.admin.sections.base import (
    Changes,
    Fields,
    Section,
    differences,
    lines,
    no_repeats,
    typed_lines,
    words,
)


class Background(Section):
    title = "Background"

    def fields(self) -> Fields:
        fields = {name: words(title, getattr(self.sheet, name)) for name, title in DETAILS.items()}
        return fields | {
            "favored": words("Favored Abilities", ", ".join(self.sheet.favored)),
            "associated": words("Associated Epics and Purviews", ", ".join(self.sheet.associated)),
        }

    def actions(self, changes: Changes) -> Iterable[Action]:
        read = {name: self._read(name, text or NONE) for name, text in changes.items()}
        return [
            SetTraits(self.key, with_inheritance(Sheet().but(**read), self.sheet, self.catalog))
        ]

    def _read(self, name: str, text: str) -> str | tuple[str, ...]:
        if name in LISTS:
            return read_list(name, items(text), self.catalog)
        return read_detail(name, text, self.catalog)


class Birthrights(Section):
    title = "Birthrights"

    def fields(self) -> Fields:
        rated = (f"{one.title} {one.dots}" for one in birthrights(self.character))
        hint = (
            "One on each line, such as: Guide (The old skipper) 2. A relic is kept with the gear, "
            "and a creature or followers from the table of NPCs as allies."
        )
        return {"birthrights": lines(rated, hint)}

    def actions(self, changes: Changes) -> Iterator[Action]:
        had = {one.title: one.dots for one in birthrights(self.character)}
        typed = (line.rpartition(" ") for line in typed_lines(changes["birthrights"]))
        rated = [read_birthright(name or dots, dots, self.sheet) for name, _, dots in typed]
        no_repeats(name for name, _ in rated)
        if changed := differences(had, dict(rated)):
            yield from setting(self.key, self.character, Sheet(birthrights=changed), self.catalog)


class Powers(Section):
    title = "Knacks and Boons"

    def fields(self) -> Fields:
        hint = (
            "One on each line, as for +power/add: a name from the game's table, or "
            "Iron Skin (Epic Stamina) = soak+2, scene, cost 1 legend. For a name with no "
            f"effect, write ({NAME_ONLY}) after it."
        )
        return {"powers": lines(self._written(), hint)}

    def actions(self, changes: Changes) -> Iterator[Action]:
        written, typed = self._written(), typed_lines(changes["powers"])
        new = (line for line in typed if line not in written)
        read = [read_typed_power(line, self.catalog, Sheet()) for line in new]
        no_repeats([*filter(None, map(written.get, typed)), *(name for name, _ in read)])
        if added := dict(read):
            yield SetTraits(self.key, Sheet(powers=added))
        for line, name in written.items():
            if line not in typed and name not in added:
                yield RemovePower(self.key, name)

    def _written(self) -> dict[str, str]:
        """Map each power's line in the form to its name."""
        written = {}
        for name, power in self.sheet.powers.items():
            title, use = power_title(name, power), "" if power.from_table else power_use(power)
            title += f" ({NAME_ONLY})" if is_only_a_name(power) else ""
            written[f"{title} = {use}" if use else title] = name
        return written


class Notes(Section):
    title = "Notes"
    prefix = "note"
    description = "Empty a note to remove it."

    def fields(self) -> Fields:
        box = forms.Textarea({"rows": 6, "class": "vLargeTextField"})
        return {
            title: forms.CharField(label=title, initial=text, required=False, widget=box)
            for title, text in ({BACKGROUND: ""} | self.sheet.notes).items()
        }

    def actions(self, changes: Changes) -> Iterable[Action]:
        return [WriteNote(self.key, *read_note(*note, self.sheet)) for note in changes.items()]
