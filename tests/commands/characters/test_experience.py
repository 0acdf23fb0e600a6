import pytest

ANA = (
    "str 3, dex 4, melee 3, brawl 2, art (ink) 2, courage 3, duty 2, legend 3, epic str 1, "
    "epic dex 1%rPantheon: Dodekatheon%rFavored: Melee, Art, Occult%r"
    "Associated: Epic Dexterity, Epic Wits, Sky%rBoons: Arete (Melee) 1%rKnacks: Cat's Grace"
)


@pytest.fixture
def sam(club):
    return club.player("Sam", staff=True)


@pytest.fixture
def ana(club, sam):
    ana = club.player("Ana", ANA)
    ana("+gear/add Torc=relic 3, Sky, Fire, Mystery")
    sam("+sheet/approve ana")
    sam("+xp/award ana=30, Saved the lighthouse")
    return ana


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        ("str", 12),
        ("str 5", 12 + 16),
        ("brawl", 4),
        ("melee", 5),
        ("art", 3),
        ("occult", 3),
        ("science (biology) 2", 3 + 2),
        ("courage", 9),
        ("willpower", 10),
        ("legend", 24),
        ("epic dex", 4),
        ("epic str", 5),
        ("epic wits", 8),
        ("epic sta", 10),
        ("knack Long Stride (Epic Dex) (name only)", 5),
        ("boon Gust (Sky 2)=cost 1 legend", 8),
        ("boon Spark (Fire 2) (name only)", 10),
        ("boon Arete (Melee) 2", 8),
        ("Mystery 2", 5 + 10),
    ],
)
def test_prices(ana, sam, typed, points):
    assert f"That takes {points} XP" in ana(f"+xp/cost {typed}")
    waits = "request" in (told := ana(f"+xp/buy {typed}"))
    assert waits == typed.startswith(("legend", "knack Long", "boon Gust", "boon Spark"))
    if waits:
        told = sam("+request/grant 5")
    assert f"for {points} XP, and has {30 - points} XP left" in told


def test_the_ledger_and_the_sheet_follow_a_purchase(ana, sam):
    ana("+xp/buy melee, courage")
    ana("+xp/buy knack Long Stride (Epic Dex)=move+2, cost 1 legend")
    sam("+request/grant 6")
    assert ana.screen("+xp").splitlines() == [
        "Ana has 11 XP: 30 earned, 19 spent ".ljust(78, "-"),
        "  +30 XP for Saved the lighthouse",
        "  -5 XP for Melee 4",
        "  -9 XP for Courage 4",
        "  -5 XP for the Knack Long Stride",
    ]
    sheet = ana("+sheet")
    assert "Melee 4" in sheet
    assert "Willpower 5/5" in sheet
    assert "Move +2" in ana("+power long")


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("legend, str", "Ana has 30 XP, and that takes 36."),
        ("str 2", "Strength is at 3 already"),
        ("piety", "The first dot of Piety has no price"),
        ("courage 6", "from 0 to 5"),
        ("boon Arete (Melee) 1", "on the sheet already"),
        ("boon Gust 2 (name only)", "depends on its Purview"),
        ("Favored: Brawl", "XP buys Attributes"),
        ("Birthright: Relic 2", "XP buys Attributes"),
        ("", "Name a trait"),
        ("Levin Fury", "Levin Fury (Sky 6) needs Legend 7."),
        ("Heal/Infect", "needs Legend 4 and a relic for Health."),
        ("Night Eyes", "needs a relic for Darkness."),
        ("Bestial Endowment", "needs the Aesir pantheon."),
        ("Arete (Brawl) 1", "needs Brawl 3."),
        ("Self-Healing", "needs Epic Stamina 1."),
        ("epic dex 3", "Epic Dexterity 3 needs Legend 4."),
        ("epic wits 2", "Epic Wits 2 needs Wits 2."),
        ("science", "Science needs a speciality"),
        ("dex 6", "Dexterity 6 is above a Hero's 5."),
        ("boon Levin Fury (Sky 1)", "The game's table has Levin Fury as Sky 6."),
    ],
)
def test_a_refused_purchase_changes_nothing(ana, typed, problem):
    before = ana("+sheet"), ana("+xp")
    assert problem in ana(f"+xp/buy {typed}")
    assert (ana("+sheet"), ana("+xp")) == before


def test_only_staff_award_and_only_the_owner_spends(club, ana):
    ben = club.player("Ben")
    ben("+scene/start")
    ana("+scene/join")
    assert "Only staff" in ana("+xp/award me=5")
    assert "Only staff" in ben("+xp/award ana=5")
    assert "Only Ana's player or staff" in ben("+xp/buy ana/str")
    assert "Ana has 30 XP" in ben("+xp ana")


def test_staff_award_several_and_take_back_no_more_than_is_left(club, ana, sam):
    ben = club.player("Ben")
    sam("+xp/award ana, ben=2 xp for the rescue")
    assert ben.read().endswith('Ben earns 2 XP for "the rescue", and has 2 XP. (by Sam)')
    assert "Ben has 2 XP, and that takes 3" in sam("+xp/award ben=-3")
    assert "Ana loses 3 XP, and has 29 XP" in sam("+xp/award ana=-3")
    assert "whole number" in sam("+xp/award ana=1.5")


def test_a_new_epic_dot_brings_one_knack_of_that_epic_then_or_later(ana):
    assert "Trick Shooter for 5 XP" in ana("+xp/buy Trick Shooter")
    told = ana("+xp/buy epic dex, Monkey Climber, Escape Artist")
    assert "Monkey Climber for 0 XP" in told
    assert "Escape Artist for 5 XP" in told
    ana("+xp/buy epic wits")
    assert "5 XP for the Knack Lightning Sprinter" in ana("+xp/cost Lightning Sprinter")
    assert "Opening Gambit for 0 XP" in ana("+xp/buy Opening Gambit")
    assert "5 XP for the Knack Rabbit Reflexes" in ana("+xp/cost Rabbit Reflexes")


def test_a_new_dot_of_magic_brings_one_spell(ana, sam):
    sam("+gear/add ana/Wand=relic 1, Magic")
    assert "needs Magic 1" in ana("+xp/buy Measured Foe")
    told = ana("+xp/buy Magic 1, Measured Foe, Peaceful Meeting")
    assert "Measured Foe for 0 XP" in told
    assert "Peaceful Meeting for 5 XP, and has 20 XP left" in told


def test_staff_overrule_and_the_fault_stops_no_later_purchase(ana, sam):
    assert "As staff, you overrule that" in sam("+xp/buy ana/Night Eyes")
    assert "Night Eyes" in ana("+power")
    assert "Strength 4 for 12 XP" in ana("+xp/buy str")


def test_what_xp_bought_takes_no_bonus_points(club, sam):
    ben = club.player("Ben")
    ben("+sheet/pregen marksman")
    sam("+xp/award ben=200")
    ben("+xp/buy legend, str 4, occult, valor, epic dex, Cat's Grace, Arete (Stealth) 2")
    check = ben("+sheet/check")
    assert "passes the creation rules" in check
    assert "Spent: 0 of 15 bonus points" in check
    assert "not counted: Legend +1, Strength +2, Occult +1, Epic Dexterity +1, Valor +1" in check
