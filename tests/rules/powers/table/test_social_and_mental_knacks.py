"""The Knacks of Charisma, Manipulation, Appearance, Perception and Intelligence that are numbers.

Ana rolls 5 dice for an Attribute and a trained Ability; Ben resists with 12.
"""

import pytest

from scion.rules.chargen.purchases import purchase
from scion.rules.engine import Rolled
from scion.rules.mechanics.characters.points import Cost, Gain, Spend
from scion.rules.mechanics.characters.story import ResistMindPower
from scion.rules.mechanics.combat.actions import Guard
from scion.rules.mechanics.combat.attack_roll import Attacked
from scion.rules.mechanics.combat.joining import JoinBattle
from scion.rules.mechanics.hazards.passing import PassTime
from scion.rules.state import Sheet
from scion.rules.state.effects import Tag
from scion.rules.state.modifiers import Until
from scion.rules.values.durations import DAY
from scion.rules.values.refusals import Refusal
from tests.harness.dice import worth
from tests.rules.playing import CATALOG, QUIET, Game, player
from tests.rules.powers.heroes import fighting, hero, hurt, points


def weary(more):
    """Ben has 1 Willpower point of 6, and the mortal Cal 1 of 5."""
    game = hero(more).put("cal", player("cal", "willpower 5, cha 2, man 2, presence 1"))
    game.do(Spend("ben", Cost(5, "Willpower")))
    game.do(Spend("cal", Cost(4, "Willpower")))
    return game


def will(game, key):
    return game[key].willpower_points, game[key].willpower_pool


def dice(game, key, text, *situation):
    return game.pool(key, text, *situation).dice.total


def xp(game, key, trait, dots):
    return purchase(key, game[key], Sheet({trait: dots}), CATALOG).cost


@pytest.mark.parametrize(
    ("knack", "use", "on", "after", "left"),
    [
        ("Blessing of Importance", "", "ben", [(4, 6)], (15, 6)),
        ("Blessing of Importance", "mortal", "cal", [(5, 5)], (15, 6)),
        ("BFF", "", "ben", [(6, 6)], (15, 6)),
        ("BFF", "mortal", "cal", [(6, 6)], (15, 6)),
        ("Inspirational Figure", "", "ben cal", [(2, 6), (2, 5)], (15, 6)),
        ("Preach On", "", "ben cal", [(6, 6), (5, 5)], (15, 6)),
        ("Preach On", "titanspawn", "ben", [(2, 6)], (16, 5)),
        ("Knowing Glance", "", "ben", [(0, 6)], (15, 6)),
    ],
)
def test_willpower_given_and_taken(knack, use, on, after, left):
    game = weary(f"epic cha 3, {knack}")
    game.power("ana", knack, use=use, on=on)
    assert ([will(game, key) for key in on.split()], points(game)) == (after, left)


@pytest.mark.parametrize("knack", ["Blessing of Importance", "BFF", "Knowing Glance"])
def test_once_on_each(knack):
    game = weary(f"epic cha 3, {knack}")
    game.power("ana", knack, on="ben")
    game.power("ana", knack, on="cal")
    with pytest.raises(Refusal, match="had its use"):
        game.power("ana", knack, on="ben")


def test_bff_refills_once_more_for_each_payment():
    game = weary("BFF")
    with pytest.raises(Refusal, match="only while"):
        game.power("ana", "BFF", use="lapse", on="cal")
    game.power("ana", "BFF", use="mortal", on="cal")
    game.do(Spend("cal", Cost(4, "Willpower")))
    game.do(PassTime(("ana", "cal"), DAY))
    game.power("ana", "BFF", use="lapse", on="cal")
    assert (will(game, "cal"), points(game)) == ((5, 5), (15, 6))
    with pytest.raises(Refusal, match="only while"):
        game.power("ana", "BFF", use="lapse", on="ben")


def test_bff_fills_the_new_dot_in_battle():
    game = weary("BFF").fight(ana=0, cal=1)
    game.power("ana", "BFF", use="mortal", on="cal")
    assert will(game, "cal") == (6, 6)


def test_never_say_die():
    game = hurt(weary("Never Say Die"), "ana", "1L 2B")
    game.power("ana", "Never Say Die", on="ben")
    assert (will(game, "ben"), points(game)) == ((4, 6), (16, 6))


def test_paragon_of_virtue():
    game = weary("valor 3, Paragon of Virtue")
    game.power("ana", "Paragon of Virtue", worth(1, 9), on="cal foe", chosen="Valor")
    assert [game[key].effective_sheet["Valor"] for key in ("cal", "foe")] == [1, 0]
    assert points(game) == (14, 6)


@pytest.mark.parametrize(
    ("legend", "own", "lent"), [(4, 2, 2), (4, 5, 3), (5, 5, 4), (8, 5, 4), (9, 5, 5), (12, 5, 5)]
)
def test_instant_seminar(legend, own, lent):
    teacher = f"legend {legend}, cha 3, presence 2, occult {own}, Instant Seminar"
    game = Game(ana=teacher, ben="occult 1", cal="occult 1")
    game.power("ana", "Instant Seminar", worth(1, 5 + legend), on="ben cal", chosen="Occult")
    assert [game[key].effective_sheet["Occult"] for key in ("ben", "cal")] == [lent, 1]
    assert game["ana"].legend_points == legend**2 - 2


def test_borrowed_credibility():
    game = hero("epic cha 3, Borrowed Credibility").mod("ben", "Glow: epic cha+2, until removed")
    game.power("ana", "Borrowed Credibility", worth(3, 5), on="ben", chosen="Presence")
    assert game.roll("ben", "cha+presence").successes == 3 + 4  # Her Epic, and not his.
    assert (dice(game, "ben", "cha+command"), points(game)) == (5, (13, 6))
    game.do(PassTime(("ben",), 3 * DAY))
    assert dice(game, "ben", "cha+presence") == 5


def test_kill_the_messenger():
    game = weary("man 4, epic man 2, Kill the Messenger")
    game.power("ana", "Kill the Messenger", worth(3, 6), on="cal", chosen="Presence")
    game.do(PassTime(("cal",), DAY))
    assert game.roll("cal", "man+presence").successes == 3 + 2
    assert (dice(game, "cal", "man+presence"), points(game)) == (3, (13, 6))
    game.power("ana", "Kill the Messenger", worth(3, 6), on="ben", chosen="Presence")
    assert game["ben"].modifiers == ()  # His Legend is not lower.


def test_engender_love():
    game = hero("Engender Love")
    game.power("ana", "Engender Love", worth(5, 9), worth(2, 3), on="foe")
    (love,) = game["foe"].modifiers
    assert (love.until, love.ticks) == (Until.TIME, 3 * DAY)
    game.power("ana", "Engender Love", worth(5, 9), worth(5, 12), on="ben")
    assert (game["ben"].modifiers, points(game)) == ((), (14, 6))


@pytest.mark.parametrize(("resisting", "ticks"), [(1, [1]), (2, [])])
def test_not_the_face(resisting, ticks):
    game = fighting("man 2, Not the Face")
    game.power("ana", "Not the Face", worth(2, 8), worth(resisting, 3), on="foe")
    assert [one.ticks for one in game["foe"].modifiers] == ticks
    assert (game.due("ana"), points(game)) == (0, (15, 6))


def test_do_not_want():
    game = fighting("epic app 2, Do Not Want")
    game.table = game.table.but(house=game.table.house.but(simultaneous_ticks=False))
    game.power("ana", "Do Not Want", worth(3, 9), worth(1, 3), on="foe")
    # The foe falls 4 short of her 3 + 2 Epic, so 9 successes only match her DV of 5 and those.
    assert not game.attack("foe", "ana", worth(9, 8)).hit
    assert (game.last(Attacked).roll.pool.difficulty.total, points(game)) == (1 + 4, (13, 6))


@pytest.mark.parametrize(
    ("use", "change", "ability", "other"),
    [("beautiful", +1, "command", "presence"), ("hideous", -1, "presence", "command")],
)
def test_lasting_impression(use, change, ability, other):
    game = hero("Lasting Impression")
    game.power("ana", "Lasting Impression", use=use, on="ben")
    assert game["ben"].willpower_points == 6 + change
    game.do(Gain("ben", Cost(1, "Willpower")))
    assert (game["ben"].willpower_points, points(game)) == (6 + change, (15, 6))
    assert [dice(game, "ben", f"cha+{one}") for one in (ability, other)] == [5 + change, 5]
    game.do(PassTime(("ben",), DAY))
    assert (game["ben"].willpower_pool, dice(game, "ben", f"cha+{ability}")) == (6, 5)


def test_inescapable_vision():
    game = weary("Inescapable Vision")
    game.power("ana", "Inescapable Vision", on="ben")
    game.do(Gain("ben", Cost(2, "Willpower")))
    assert (will(game, "ben"), points(game)) == ((1, 6), (15, 5))


def test_serpents_gaze():
    game = hero("Serpent's Gaze").fight(ana=0, foe=1, ben=9)
    game.power("ana", "Serpent's Gaze", on="ben")
    assert (game.due("ana"), dice(game, "ana", "dex+melee"), game.dv("ben")) == (5, 7 - 2, 0)
    game.do(ResistMindPower("ben"))
    assert (game.dv("ben"), will(game, "ben"), points(game)) == (5, (5, 6), (15, 6))
    game.do(Guard(who="foe"))
    with pytest.raises(Refusal, match="shaken off for this scene"):
        game.fight(ana=0, foe=1, ben=9).power("ana", "Serpent's Gaze", on="ben")


def test_compelling_presence():
    game = hero("epic app 1, Compelling Presence").npc("god", "legend 5, willpower 5")
    game.fight(ana=0, foe=9, ben=9, god=9).power("ana", "Compelling Presence", on="ben foe god")
    assert not any(map(game.table.can_act, ("ben", "foe", "god")))
    assert (dice(game, "ana", "dex+melee"), points(game)) == (7, (13, 6))
    game.do(ResistMindPower("god"))
    assert game.table.can_act("god")
    with pytest.raises(Refusal, match="no power that Willpower can end"):
        game.do(ResistMindPower("ben", "Compelling Presence"))


def test_blinding_visage():
    game = hero("Blinding Visage").fight(ana=0, foe=1)
    game.power("ana", "Blinding Visage", on="foe")
    assert game.attack("foe", "ana", worth(0, 4)).roll.pool.dice.total == 8 - 4
    assert points(game) == (15, 6)


def test_subliminal_warning():
    game = hero("epic per 3, Subliminal Warning")
    assert dice(game, "ana", "wits+awareness") == 5 + 3
    assert dice(game, "ana", "per+awareness", Tag.AMBUSH) == 5 + 3
    assert dice(game, "ana", "wits+awareness", Tag.JOIN_BATTLE) == 5


def test_environmental_awareness():
    game = hero("Environmental Awareness").fight(foe=0, ana=5)
    assert game.attack("foe", "ana", worth(0, 8), unexpected=True).dv.total == 5
    game = hero("Environmental Awareness")
    game.power("ana", "Environmental Awareness", use="warn", on="ben")
    game.fight(foe=0, ben=5)
    assert game.attack("foe", "ben", worth(0, 8), unexpected=True).dv.total == 5
    assert points(game) == (15, 6)


def test_spatial_attunement():
    game = fighting("Spatial Attunement").mod("ana", "blind")
    assert game.attack("ana", "foe", worth(0, 7)).roll.pool.dice.total == 7
    assert dice(game, "ana", "per+awareness, sight") == 5 - 4


@pytest.mark.parametrize(
    ("knack", "prices"), [("Fast Learner", [3 // 2, 2, 6]), ("Star Pupil", [3, 4, 3])]
)
def test_half_prices(knack, prices):
    """A new Ability is 3 XP, and a later dot twice the rating."""
    game, wanted = hero(knack), {"Science": 1, "Occult": 3, "Melee": 4}
    assert [xp(game, "ana", *one) for one in wanted.items()] == prices


def test_teaching_prodigy():
    game = Game(ana="occult 5, Teaching Prodigy", ben="occult 4", cal="occult 4, Fast Learner")
    game.power("ana", "Teaching Prodigy", on="ben cal", chosen="Occult")
    assert [xp(game, key, "Occult", 5) for key in ("ben", "cal")] == [8 // 2, 8 // 4]


def test_only_an_ability_is_taught_to_someone_else_and_never_for_nothing():
    game = Game(ana="str 5, occult 5, Teaching Prodigy", ben="str 3, Fast Learner")
    with pytest.raises(Refusal, match="their own teacher"):
        game.power("ana", "Teaching Prodigy", on="ana", chosen="Occult")
    game.power("ana", "Teaching Prodigy", on="ben", chosen="Occult")
    assert xp(game, "ben", "Occult", 1) == 1
    game.power("ana", "Teaching Prodigy", on="ben", chosen="Strength")
    assert xp(game, "ben", "Strength", 4) == 12


def test_multitasking():
    game = hero("Multitasking").mod("ana", "distraction 2")
    assert dice(game, "ana", "int+occult, diceless") == 5
    assert dice(game, "ana", "dex+melee, diceless") == 7 - 2 - 2


def test_wireless_interface():
    game = hero("Wireless Interface")
    game.power("ana", "Wireless Interface")
    assert (dice(game, "ana", "int+occult"), points(game)) == (5 - 2, (16, 6))
    game = hero("Wireless Interface, Multitasking")
    game.power("ana", "Wireless Interface")
    assert dice(game, "ana", "int+occult") == 5
    game.power("ana", "Wireless Interface", use="multitasking")
    assert dice(game, "ana", "dex+melee") == 7


def test_blockade_of_reason():
    game = hero("epic int 3, Blockade of Reason")
    game.power("ana", "Blockade of Reason")
    assert game.roll("ana", "dex+melee", worth(1, 7)).successes == 1
    assert game.roll("ana", "resist", worth(1, 12)).successes == 1 + 4
    assert game.roll("ana", "resist", worth(1, 12)).successes == 1


def test_well_read_virgin():
    game = hero("epic int 3, epic dex 3, Well-Read Virgin", QUIET | {"untrained_loses_epic": True})
    assert [game.pool("ana", one).bonus.total for one in ("int+science", "dex+larceny")] == [4, 0]


def test_fight_with_your_head():
    game = hero("epic int 2, Fight With Your Head").mod("ben", "Quick: epic dex+3")
    with pytest.raises(Refusal, match="2 at most"):
        game.power("ana", "Fight With Your Head", on="ben", x=3)
    game.power("ana", "Fight With Your Head", on="ben", x=2)
    assert (game.pool("ben", "dex+melee").bonus.total, game.dv("ben")) == (4 - 2, 5 + 4)
    game.power("ana", "Fight With Your Head", use="dv", on="ben", x=2)  # 2 in all, not of each.
    assert (game.pool("ben", "dex+melee").bonus.total, game.dv("ben")) == (4, 5 + 4 - 2)
    assert points(game) == (14, 6)


@pytest.mark.parametrize(("surprised", "pool", "epic"), [(False, 5 + 2, 4), (True, 2 + 2, 1)])
def test_tactical_planning(surprised, pool, epic):
    game = Game(ana="int 5, wits 2, awareness 2, epic int 3, epic wits 1, Tactical Planning")
    if surprised:
        game.power("ana", "Tactical Planning", use="wits")
    game.do(JoinBattle(("ana",)), worth(1, pool))
    assert game.last(Rolled).roll.successes == 1 + epic
