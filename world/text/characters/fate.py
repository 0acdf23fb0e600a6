"""The wording of Fatebonds."""

from scion.rules import Character, Table
from scion.rules.mechanics.characters.fate import Fatebound, FateFact
from scion.rules.state import LEGEND, Kind
from scion.rules.state.fate import Fatebond
from scion.rules.values import Text
from scion.world.text.document import Document, Heading, Paragraph, Role, indented
from scion.world.text.phrases import figure, people, quote
from scion.world.text.registry import describe, register_messages
from scion.world.text.viewer import Viewer

register_messages(
    {
        FateFact.FATE_PASSES_BY: "Fate does not bind {detail} to {who}.",
        FateFact.FATEBOND_ENDED: "{detail} is no longer Fatebound to {who}.",
    }
)


def bond_lines(character: Character) -> Document:
    lines = [Text("{}: {}", name, _terms(bond)) for name, bond in character.fate.bonds.items()]
    if not lines:
        return [Text("Nobody is Fatebound to {}.", character)]
    return [
        Heading(Text("{}'s Fatebonds", character)),
        *(Paragraph(t, Role.ITEM, 1) for t in lines),
    ]


def scene_lines(table: Table, players: list[str]) -> Document:
    """What a storyteller needs for Fatebinding: who has spent Legend, and before which mortals."""
    spent = {key: table[key].fate.spent_in(table.opened) for key in players}
    lines: Document = [Heading("Fate in this scene")]
    for key in players:
        one = table[key]
        bonds = Text.join(
            (
                Text("{} ({})", name, figure("strength", bond.strength))
                for name, bond in one.fate.bonds.items()
            ),
            ", ",
        )
        legend = Text(
            "{}, Legend {}, has spent {}", one, one.effective_sheet[LEGEND], spent[key] or "none"
        )
        lines.append(
            Paragraph(Text("{}.{}", legend, bonds and Text(" Bound: {}.", bonds)), Role.ITEM, 1)
        )
    mortals = [
        table.who(key)
        for key in table.npcs
        if table[key].kind is not Kind.OBJECT
        and table[key].effective_sheet.mortal
        and not (table[key].health.dead or table[key].hidden)
    ]
    if mortals:
        lines.append(Text("Mortals in sight: {}.", people(mortals)))
    if not (spenders := [key for key in players if spent[key]]):
        return [*lines, "Nobody has spent Legend in this scene."]
    example = Text("+fate/roll {}={}", table[spenders[0]], mortals[0] if mortals else "<mortal>")
    difficulty = table.house.fate_difficulty
    advice = f"Before the scene ends, you may roll their Legend at difficulty {difficulty}:"
    return [*lines, advice, indented(example)]


def _terms(bond: Fatebond) -> Text:
    terms = Text.join([figure("strength", bond.strength), bond.role], ", ")
    return Text("{}.{}", terms, quote(bond.note, " "))


@describe.register
def _fatebound(event: Fatebound, viewer: Viewer) -> Text:
    return Text("{} is Fatebound to {}: {}", event.mortal, event.who, _terms(event.bond))
