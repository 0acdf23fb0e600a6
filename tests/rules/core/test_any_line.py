"""Every reader gives a value or a refusal in words, whatever it is given."""

import random

import pytest

from scion.rules.chargen.purchases import read_purchase
from scion.rules.notation import adps, words
from scion.rules.notation.amounts import read_points
from scion.rules.notation.characters import read_character, read_object
from scion.rules.notation.dice_systems import reader_for
from scion.rules.notation.gear import read_item
from scion.rules.notation.gods import read_god
from scion.rules.notation.hazards import find_hazard, read_duration, read_hazard
from scion.rules.notation.modifiers import read_modifier
from scion.rules.notation.pantheons import read_pantheon
from scion.rules.notation.powers import read_typed_power
from scion.rules.notation.prices import read_price, read_tier
from scion.rules.notation.sheet_paste.labels import split_owner
from scion.rules.notation.sheet_paste.pasted import read_pasted
from scion.rules.notation.sheet_paste.typed import read_sheet
from scion.rules.notation.virtues import read_extremity
from scion.rules.state import Sheet
from scion.rules.values.refusals import Refusal
from tests.harness.fuzzing import Stopwatch, lines_wanted, mangled
from tests.rules.playing import CATALOG, player

ANA = player("Ana", "science (biology) 2, knife")
BLOCK = "Soak: 2A/5L%rBite: AC 8, DMG 6L, PDV 3, P%rHealth: -0x3/-4/I%rBoons: Sky 2 (Gust), Aegis"
SHEET = "Concept: Cop%rstr 3, Dex ●●○, Epic Wits 1 (Opening Gambit)%rBirthrights: Relic (Torc) 2"
POOLS = ["dex+melee+2 vs 3, wp, stunt 2=Leap", "7d10-1s", "science (biology)+int, multi dex+art"]


def pools(system):
    return reader_for(system, CATALOG, ANA).request


def rows(table, read):
    return lambda text: read("Thing", text, CATALOG), list(getattr(CATALOG, table).values())


READERS = {
    "pool": (pools("scion"), POOLS),
    "wod": (pools("wod"), POOLS),
    "adps": (pools("adps"), ["body, push, token 1 vs 3", "4d6, help 1"]),
    "adps sheet": (adps.read_edit, ["body 3, mind 2, trait Climber, xp 1.5"]),
    "adps advance": (adps.read_advance, ["body", "trait Climber"]),
    "adps ticks": (adps.read_ticks, ["2 body"]),
    "points": (lambda text: read_points(text, CATALOG), ["1 legend", "wp 2", "2 courage channels"]),
    "damage": (words.damages, ["3L", "2 bashing, 1A", "6B/4L"]),
    "number": (words.result_number, ["[#41]"]),
    "time": (read_duration, ["1 hour 30 minutes", "a day and 2.5 hours"]),
    "sheet": (
        lambda text: read_sheet(split_owner(text)[1], CATALOG),
        [SHEET, "ana/dex 4 (Epic 2)"],
    ),
    "posted": (lambda text: read_pasted(text, CATALOG, npc=True), [SHEET, BLOCK, "Wits 3"]),
    "price": (lambda text: read_price("Ability", text), ["bonus 2, new 3, xp 2, less 1"]),
    "budget": rows("budgets", lambda name, text, _: read_tier(name, text)),
    "god": rows("gods", read_god),
    "pantheon": rows("pantheons", lambda _, text, catalog: read_pantheon(text, catalog.virtues)),
    "extremity": rows(
        "extremities", lambda _, text, catalog: read_extremity("Duty", text, catalog)
    ),
    "purchase": (lambda text: read_purchase(text, CATALOG, Sheet()), ["melee", "knack Zap=dv+1"]),
    "modifier": (lambda text: read_modifier(text, CATALOG), list(CATALOG.conditions.values())),
    "power": (
        lambda text: read_typed_power(text, CATALOG, Sheet()),
        [f"{name} (Sky 2)={row.partition(',')[2]}" for name, row in CATALOG.powers.items()],
    ),
    "gear": rows("gear", read_item),
    "npc": rows("npcs", read_character),
    "pregen": rows("pregens", read_character),
    "object": rows("objects", read_object),
    "hazard": rows("hazards", read_hazard),
    "exposure": (lambda text: find_hazard(text, CATALOG), ["arsenic, doses 2", "fog by day, 9 ft"]),
}


@pytest.mark.parametrize("name", READERS)
def test_it_is_read_or_refused_in_words(name):
    (read, samples), chance, stopwatch = READERS[name], random.Random(name), Stopwatch()
    refusals = set()
    for _ in range(lines_wanted("SCION_READER_LINES", 2000) // len(READERS)):
        line = mangled(chance.choice(samples), chance)
        with stopwatch.timing(line):
            try:
                read(line)
            except Refusal as refusal:
                refusals.add(str(refusal))
    assert refusals
    assert all(8 < len(refusal) < 3000 for refusal in refusals)
    stopwatch.check()
