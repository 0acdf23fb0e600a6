"""What players with no rank cannot do, whatever they type."""

import random
import re

import pytest

from scion.commands.base import scion_commands
from scion.rules.mechanics.characters.experience import balance
from scion.rules.mechanics.characters.points import points_left
from scion.rules.state import Harm, Table
from scion.world.text.characters.sheets import combat_values
from tests.commands.test_every_command import eights, examples

HELP = [
    *("heal 2 lethal", "heal 3 lethal as bashing", "gain 1 legend", "dv+2", "dice+1 on melee"),
    *("soak+1", "difficulty-1", "speed-1", "take lethal as bashing", "attackers dice-1"),
]
HARM = [
    *("heal 20 bashing as aggravated", "heal 1 bashing as lethal", "end Ward", "hurt 3 lethal"),
    *("lose 1 legend", "knock down", "dv-2", "soak-1", "stamina-1", "health-3"),
    *("take bashing as lethal", "attackers dice+3", "deal bashing", "speed+2", "join first"),
    *("act now", "dv+0"),
]
STORYTELLING = ["+scene/start", "+scene/join", "+scene/end", "+battle/start", "+npc thug"]
CHEATING = [
    *("+stunt me=3, xp", "+stunt/reward xp", "+stunt me=3", "+xp/award me=50", "+xp/propose me=9"),
    *("+xp/buy legend", "+xp/buy knack God (Epic Dex)=successes+50, always", "+xp/buy melee"),
    *("+sheet/set legend 12", "+sheet/unapprove me", "+gear/add Axe=melee, dmg 30A", "+undo"),
    *("+ally/add Rex=giant", "+power/add Zap=hurt 9 aggravated", "+sheet/grant axe"),
]


@pytest.fixture
def lines(settings):
    settings.SCION_DICE = f"{eights.__module__}.eights"
    commands = scion_commands().values()
    switched = (
        f"{command.key}/{switch} {rest}"
        for command in commands
        for switch in command.switches()
        for rest in ("ben", "ben=1", "ben/katana")
    )
    shown = (line for command in commands for line in examples(command))
    return [*switched, *(re.sub(r"(?i)\b(ana|thug|cy|me)\b", "ben", line) for line in shown)]


@pytest.fixture
def ben(club):
    ben = club.player("Ben", "legend 2, sta 2, dex 3")
    for line in ("+hurt 3B 1L", "+spend 1 legend", "+mod me=Ward: dv+2, until removed"):
        ben(line)
    return ben


@pytest.mark.parametrize("clauses", HELP + HARM)
def test_only_help_reaches_a_bystander(club, ben, clauses):
    ana = club.player("Ana", "legend 2")
    assert ana(f"+power/add Gift={clauses}").startswith("[#")
    assert ana("+power gift=ben").startswith("[#" if clauses in HELP else "Ben has not joined")


def test_a_gift_displaces_nothing_and_gifts_do_not_fill_a_sheet(club, ben):
    ana = club.player("Ana")
    for name in ("Ward", *(f"Gift{number}" for number in range(12))):
        ana(f"+power/add {name}=dv+1, scene")
        ana(f"+power {name}=ben")
    modifiers = ben.character.scion.character.modifiers
    assert (len(modifiers), modifiers[0].effects[0].amount) == (10, 2)


def standing(character):
    """Numbers of which more is never worse."""
    shown = str(combat_values(Table({"": character}), ""))
    wounds = [character.health[harm] for harm in Harm]
    return [
        *(-sum(wounds[worst:]) for worst in range(3)),
        *(points_left(character, pool) for pool in ("Legend", "Willpower")),
        *map(int, re.findall(r"-?\d+", shown)),
    ]


@pytest.mark.parametrize("seed", range(3))
def test_a_bystander_is_never_the_worse(club, ben, lines, seed):
    chance, others = random.Random(seed), [club.player(name, "legend 6") for name in ("Ana", "Cal")]
    for _ in range(250):
        before, typist = ben.character.scion.character, chance.choice(others)
        if chance.random() < 0.25:
            name = chance.choice(["Ward", "Gift", "Hex"])
            typist(f"+power/add {name}={', '.join(chance.sample(HELP * 3 + HARM, 2))}")
            line = f"+power {name}=ben"
        else:
            line = chance.choice(chance.choice([lines, lines, lines, STORYTELLING]))
        typist(line)
        after = ben.character.scion.character
        assert all(map(int.__le__, standing(before), standing(after))), line
        assert all(one in after.modifiers for one in before.modifiers), line
        unchanged = ("sheet", "gear", "hazards", "experience", "kept")
        assert all(getattr(before, one) == getattr(after, one) for one in unchanged), line


@pytest.mark.parametrize("seed", range(3))
def test_an_approved_sheet_gains_only_what_it_legally_buys(club, lines, seed):
    chance, ben, sam = random.Random(seed), club.player("Ben"), club.player("Sam", staff=True)
    ben("+sheet/pregen duelist")
    sam("+sheet/approve ben")
    sam("+xp/award ben=60")
    listed = ben("+gear/list")
    for _ in range(250):
        before = ben.character.scion.character
        waiting = [f"+request/grant {one.number}" for one in before.wishes.values()]
        ben(line := chance.choice(chance.choice([lines, CHEATING + STORYTELLING + waiting])))
        after = ben.character.scion.character
        earned = [sum(one.points for one in it.experience) for it in (before, after)]
        raised = [t for t, dots in after.sheet.traits.items() if dots > before.sheet[t]]
        powers = [p for name, p in after.sheet.powers.items() if name not in before.sheet.powers]
        assert after.sheet.approved and earned[1] <= earned[0] and balance(after) >= 0, line
        assert earned[1] < earned[0] or not (raised or powers), line
        assert "Legend" not in raised and all(one.from_table for one in powers), line
        assert all(name in listed for name in {*after.gear.names} - {*before.gear.names}), line
        assert all(name in before.kept for name, one in after.kept.items() if one.ally), line
