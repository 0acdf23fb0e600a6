"""Each automatic Knack of the table, with values worked out from its mechanics.

Those that bear on hazards and feats are in tests/commands/powers/test_in_the_world.py.
"""

import pytest

from scion.rules.engine.events import Rolled
from scion.rules.mechanics.characters.points import Cost, Spend
from scion.rules.mechanics.combat.actions import Aim, Coordinate, Guard
from scion.rules.mechanics.combat.clinch import Maneuver, Wrestle
from scion.rules.mechanics.combat.defense import Threat, defense_value, dodge_dv, parry_dv
from scion.rules.mechanics.combat.joining import JoinBattle
from scion.rules.mechanics.combat.strikes import PowersOffered, Take
from scion.rules.mechanics.storytelling.rulings import Fixable, FixCombatant
from scion.rules.state.derived import dash, soak, weapon_range
from scion.rules.state.effects import Stat, Tag
from scion.rules.state.health import Harm
from scion.rules.state.modifiers import Condition, Until
from scion.rules.values.durations import DAY
from scion.rules.values.refusals import Refusal
from tests.harness.dice import worth
from tests.rules.powers.heroes import again, fighting, hero, hurt, points

KNOCKDOWN = {"bleeding": False}


def test_untouchable_opponent():
    game = hero("epic dex 3, Untouchable Opponent").mod("ana", "Ice: dv-5, from footing")
    game.power("ana", "Untouchable")
    # Epic Dexterity 3 gives 4, twice to Dodge; 3 of the 5 for footing are cancelled.
    assert dodge_dv(game.table, "ana").total == 5 + 4 + 4 - 2
    assert parry_dv(game.table, "ana").total == 4 + 4 - 2
    assert points(game) == (15, 6)


def test_cats_grace():
    game = fighting("Cat's Grace", house=KNOCKDOWN).mod("ana", "water 3")
    game.attack("foe", "ana", worth(8, 8), worth(0, 6))  # 6 raw dice pass 5, and no roll follows.
    assert not game["ana"].has(Condition.PRONE)
    assert game.pool("ana", "dex+melee").dice.total == 7
    assert dash(game["ana"], game.table.house).total == 10 - 3


def test_lightning_sprinter():
    game = hero("epic dex 2, Lightning Sprinter").mod("ana", "water 3")
    game.power("ana", "Lightning")
    assert dash(game["ana"], game.table.house).total == (4 + 6 + 2 * 2) * 2


def test_trick_shooter():
    game = hero("pistol, Trick Shooter").fight(ana=0, foe=9)
    game.do(Aim("foe", who="ana"))
    # Dexterity 4, Marksmanship 2, Accuracy 1, and three ticks of aim, doubled.
    shot = game.attack("ana", "foe", worth(0, 13), specials=("disarm",))
    assert shot.roll.pool.difficulty.total == 1
    unaimed = game.attack("ana", "foe", worth(0, 7), specials=("disarm",))
    assert unaimed.roll.pool.difficulty.total == 5


def test_escape_artist():
    game = fighting("epic dex 2, Escape Artist")
    game.attack("foe", "ana", worth(9, 8), specials=("clinch",))
    again(game, "foe").do(Wrestle(Maneuver.HOLD, who="foe"), worth(8, 8), worth(1, 6))
    assert game.all(Rolled)[1].roll.successes == 1 + 2 + 2  # The die, the Epic and the Knack.


def test_escape_artist_sheds_bonds():
    game = hero("Escape Artist").mod("ana", "restrained")
    assert game.dv("ana") == 0
    game.power("ana", "Escape", use="bonds")
    assert (game.dv("ana"), points(game)) == (5, (15, 6))


def test_and_the_crowd_goes_wild():
    game = hero("And the Crowd Goes Wild")
    assert game.roll("ana", "dex+athletics", worth(1, 4)).successes == 1 + 2
    assert game.pool("ana", "dex+athletics", Tag.POWER).dice.total == 6
    assert game.dv("ana") == 5


def test_shot_to_the_heart():
    game = fighting("epic dex 3, pistol, Shot To The Heart")
    game.power("ana", "Shot")
    disarm = game.attack("ana", "foe", worth(0, 7), specials=("disarm",))
    assert disarm.roll.pool.difficulty.total == 1 + 4 - 3
    zorro = again(game, "ana").attack("ana", "foe", worth(0, 7), specials=("zorro",))
    assert zorro.roll.pool.difficulty.total == 1
    assert points(game) == (13, 6)


def test_self_healing():
    game = hurt(hero("Self-Healing"), "ana", "1A 1L 1B")
    game.power("ana", "Self")
    assert game.wounds("ana") == "1A 0L 1B"
    game.power("ana", "Self")
    assert (game.wounds("ana"), points(game)) == ("1A 0L 0B", (14, 6))
    with pytest.raises(Refusal, match="no wound there"):
        game.power("ana", "Self")


def test_regeneration():
    game = hurt(hero("Regeneration"), "ana", "2A 1L")
    game.power("ana", "Regeneration")
    assert (game.wounds("ana"), points(game)) == ("1A 1L 0B", (15, 6))


def test_damage_conversion():
    game = fighting("Damage Conversion").asking("ana")
    game.attack("foe", "ana", worth(8, 8))
    game.power("ana", "Damage", worth(6, 6))
    assert (game.wounds("ana"), points(game)) == ("0A 0L 3B", (15, 6))  # Soaked as bashing.
    assert not game["ana"].modifiers


def test_divine_damage_conversion():
    game = fighting("Divine Damage Conversion", foe="attack 8, damage 4A").asking("ana")
    game.attack("foe", "ana", worth(8, 8))
    game.power("ana", "Divine", worth(6, 6))
    assert (game.wounds("ana"), points(game)) == ("0A 4L 0B", (11, 6))


def test_body_armor():
    game = hero("bulletproof vest, Body Armor")
    blade = Threat(harm=Harm.LETHAL, undodgeable=True)
    assert [defense_value(game.table, key, blade).total for key in ("ana", "ben")] == [4, 0]
    game.power("ana", "Body", use="armor")
    assert [soak(game["ana"], harm).total for harm in Harm] == [3 + 2 + 4, 2 + 2 + 4, 2]
    assert dodge_dv(game.table, "ana").total == 4


def test_solipsistic_well_being():
    game = fighting("Solipsistic Well-Being").asking("ana")
    game.attack("foe", "ana", worth(3, 8), unexpected=True)
    game.power("ana", "Solipsistic", worth(6, 6))
    assert (game.wounds("ana"), points(game)) == ("0A 0L 0B", (15, 5))
    again(game, "foe").attack("foe", "ana", worth(3, 8), worth(6, 6), unexpected=True)
    assert game.wounds("ana") == "0A 4L 0B"  # Once a scene, so nothing waits.


def test_skin_shedding():
    game = fighting("Skin-Shedding", house=KNOCKDOWN).asking("ana")
    game.attack("foe", "ana", worth(7, 8))  # 5 raw dice do not pass Stamina + Fortitude.
    assert not game.all(PowersOffered)
    game.do(Take("ana"), worth(0, 5))
    again(game, "foe").attack("foe", "ana", worth(8, 8))
    game.power("ana", "Skin", worth(6, 6), worth(0, 6))
    assert game.wounds("ana") == "0A 0L 0B"
    assert game["ana"].has(Condition.PRONE)


@pytest.mark.parametrize("epic", [0, 3])
def test_raging_bull(epic):
    game = hurt(hero(f"epic sta {epic}, Raging Bull"), "ana", "7B")  # The first -2.
    game.power("ana", "Raging")
    assert game.pool("ana", "dex+melee").dice.total == 7 + 2
    game.do(Spend("ana", Cost(2, "Willpower")))
    game.power("ana", "Raging", use="trade")
    assert points(game) == (12, 5)


def crushed(game, **how):
    """A margin of 2, on Strength 3."""
    game.attack("ana", "foe", worth(3, 6), specials=("clinch",))
    crush = Wrestle(Maneuver.CRUSH, who="ana", **how)
    again(game, "ana").do(crush, worth(2, 6), worth(0, 8), worth(5, 5))
    return game.wounds("foe")


def test_crushing_grip():
    assert crushed(fighting("Crushing Grip")) == "0A 5L 0B"
    assert crushed(fighting("Crushing Grip"), gently=True) == "0A 0L 5B"


def test_divine_wrath():
    game = fighting("Divine Wrath")
    game.attack("ana", "foe", worth(3, 7), worth(4, 4))
    assert game.wounds("foe") == "0A 4L 0B"
    game.power("ana", "Divine", use="aggravated")
    assert crushed(again(game, "ana")) == "5A 4L 0B"
    assert game["ana"].in_force(Stat.DEAL, (Tag.CLINCH,)) == []


def test_hurl_to_the_horizon():
    ana = hero("javelin, longbow, Hurl to the Horizon")["ana"]
    assert [weapon_range(ana, weapon) for weapon in ana.gear.weapons.values()] == [20, 40]


def test_opening_gambit():
    game = hero("Opening Gambit")
    game.do(JoinBattle(("ben",)), worth(5, 5))
    game.do(JoinBattle(("foe",)), worth(1, 1))
    game.power("ana", "Opening")
    assert [game.due(key) for key in ("ana", "ben", "foe")] == [0, 0, 4]


@pytest.mark.parametrize(("knack", "dv"), [("Rabbit Reflexes", 10), ("Eternal Vigilance", 5)])
def test_against_the_unexpected(knack, dv):
    game = fighting(knack)
    assert game.attack("foe", "ana", worth(0, 8), unexpected=True).dv.total == dv
    assert game.dv("ana") == 5


def test_monkey_in_the_middle():
    game = hero("Monkey in the Middle", foe="attack 8, damage 4L, cha 2, command 2")
    game.fight(foe=0, ana=9).do(Coordinate("ana", ("foe",), who="foe"), worth(3, 4))
    game.do(FixCombatant("ana", Fixable.ONSLAUGHT, 10))
    assert game.table.battle.assaults[0].penalty == 1
    assert game.attack("foe", "ana", worth(0, 8)).dv.total == 5


def test_meditative_focus():
    game = hero("epic wits 2, Meditative Focus").mod("ana", "distraction 3")
    assert game.pool("ana", "dex+melee").dice.total == 7 - 1


def test_between_the_ticks():
    game = hero("Between The Ticks").fight(foe=0, ana=4)
    game.power("ana", "Between")
    assert (game.turn, points(game)) == ((0, ["foe", "ana"]), (13, 6))
    game.do(Guard(who="ana"))
    with pytest.raises(Refusal, match="had its use for this scene"):
        game.power("ana", "Between")


def test_blockade_of_reason():
    game = hero("epic int 3, Blockade of Reason")
    game.power("ana", "Blockade")
    assert game.roll("ana", "dex+melee", worth(1, 7)).successes == 1
    assert game.roll("ana", "resist", worth(1, 12)).successes == 1 + 4
    assert game.roll("ana", "resist", worth(1, 12)).successes == 1


def test_subliminal_warning():
    game = hero("epic per 3, Subliminal Warning")
    assert game.pool("ana", "wits+awareness").dice.total == 5 + 3
    assert game.pool("ana", "wits+awareness", Tag.JOIN_BATTLE).dice.total == 5


def test_spatial_attunement():
    game = fighting("Spatial Attunement").mod("ana", "blind")
    assert game.attack("ana", "foe", worth(0, 7)).roll.pool.dice.total == 7
    assert game.pool("ana", "per+awareness, sight").dice.total == 5 - 4


def test_inspirational_figure():
    game = hero("Inspirational Figure")
    game.do(Spend("ben", Cost(3, "Willpower")))
    game.power("ana", "Inspirational", on="ana ben")
    assert (game["ben"].willpower_points, points(game)) == (4, (15, 6))


def test_engender_love():
    game = hero("Engender Love")
    game.power("ana", "Engender", worth(5, 9), worth(2, 3), on="foe")
    (love,) = game["foe"].modifiers
    assert (love.until, love.ticks) == (Until.TIME, 3 * DAY)
    game.power("ana", "Engender", worth(5, 9), worth(5, 12), on="ben")
    assert (game["ben"].modifiers, points(game)) == ((), (14, 6))
