"""The people of the worked examples."""

ANA = "str 3, dex 3, sta 3, melee 4, athletics 2, legend 2"
SWORD = "sword=melee, acc 1, dmg 3L, def 1, speed 4"
BEN = "str 2, dex 2, sta 4, brawl 1, fortitude 4, legend 2"


def armed_ana(club, traits=ANA):
    """DV 4; attacks with 8 dice, for 7 dice of damage and the threshold, at Speed 4."""
    ana = club.player("Ana", traits)
    ana(f"+gear/add {SWORD}")
    ana("+wield sword")
    return ana


def quiet_house(club):
    """Staff, who turn off the rolls that follow a blow."""
    odin = club.player("Odin", staff=True)
    odin("+rule bleeding=off")
    odin("+rule knockdown=off")
    return odin


def number(reply):
    return int(reply[2 : reply.index("]")])
