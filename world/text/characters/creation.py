"""The wording of a new character's audit, and of their next step."""

from scion.rules import Character
from scion.rules.chargen.creation import Audit
from scion.rules.chargen.steps import Stage, Step, Verb
from scion.rules.notation.gods import God
from scion.rules.notation.pantheons import Pantheon
from scion.rules.state.sheet import DETAILS
from scion.rules.values import Text, listed
from scion.world.text.document import Document, Paragraph, Phrase, Role, Tone, indented
from scion.world.text.phrases import quote, sentence

_LISTS = {
    Stage.GOD: Text("+chargen/gods lists the gods."),
    Stage.BIRTHRIGHTS: Text("Boons need a relic of their Purview. +ally/list has the allies."),
    Stage.POWERS: Text("+power/list available has what is open to you."),
    Stage.REVIEW: Text("+xp/prices has what bonus points buy."),
}


def audit_lines(character: Character, audit: Audit) -> Document:
    budgets, bought = audit.budgets.values(), character.bought
    blank = [title for title in DETAILS.values() if title not in character.sheet.details]
    spent = ", ".join(f"{one.name} {one.bonus}" for one in budgets if one.bonus)
    gains = (f"{trait} +{dots}" for trait, dots in bought.traits.items())
    return [
        verdict(character, audit),
        *sentence("Dots", (f"{b.name} {b.spent} of {b.allowed}" for b in budgets if b.allowed)),
        *sentence("Unspent", (f"{one.name} {one.unspent}" for one in budgets if one.unspent)),
        f"Spent: {audit.bonus} of {audit.bonus_allowed} bonus points{spent and f' ({spent})'}.",
        *sentence("Bought with XP, and not counted", [*gains, *bought.powers]),
        *sentence("Not filled in", blank),
        *_points("Against the rules:", [one.advice for one in audit.faults]),
        *_points("For staff to judge:", audit.remarks),
        *word_from_staff(character),
    ]


def verdict(character: Character, audit: Audit) -> Text:
    words, tone = ("passes", Tone.GOOD) if audit.passes else ("does not yet match", Tone.WARNING)
    rules = Phrase(f"{words} the creation rules", tone)
    return Text("{}'s sheet {} for a {}.", character, rules, audit.tier.name)


def _points(title: str, points: list[str]) -> Document:
    return [title, *(Paragraph(f"{one}.", Role.ITEM, 1) for one in points)] if points else []


def step_lines(character: Character, audit: Audit, step: Step | None) -> Document:
    if character.sheet.approved:
        return [Text("The sheet is approved. From here it grows with +xp/buy.")]
    if step is None:
        return ["It waits for staff, who have been told. You can play meanwhile."]
    hint = "" if step in audit.faults else _LISTS.get(step.stage, "")
    if not character.sheet.traits and not character.sheet.parent:
        hint = Text(
            "{} +sheet/pregen has ready-made characters, and +sheet/paste takes yours.", hint
        )
    lead = "To ask" if step.verb is Verb.SUBMIT else "For example"
    return [Text("Next: {}. {}:", step.advice, Text.join([hint, lead])), indented(step.line)]


def word_from_staff(character: Character) -> Document:
    word = character.word_from_staff
    return (
        [Text("Staff sent the sheet back: {} +sheet/submit asks again.", quote(word))]
        if word
        else []
    )


def pantheon_lines(gods: dict[str, list[God]]) -> Document:
    names = {pantheon: ", ".join(god.name for god in own) for pantheon, own in gods.items() if own}
    return [Paragraph(Text("{}: {}.", Phrase(p, Tone.STRONG), names[p]), Role.ITEM) for p in names]


def god_lines(god: God, pantheon: Pantheon) -> Document:
    associated = (*god.associated, pantheon.purview)
    gifts = {"Favored": god.favored, "Associated": associated, "Virtues": pantheon.virtues}
    aliases = f", also called {listed(god.aliases, 'or')}" if god.aliases else ""
    return [
        Text("{}, of the {}{}.", Phrase(god.name, Tone.STRONG), god.pantheon, aliases),
        *(indented(f"{title}: {', '.join(names)}.") for title, names in gifts.items() if names),
    ]
