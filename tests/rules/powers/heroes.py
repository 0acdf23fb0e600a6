"""The people on whom the starter powers are tried."""

from scion.rules.mechanics.characters.harming import Hurt
from scion.rules.mechanics.storytelling.rulings import Fixable, FixCombatant
from scion.rules.notation.words import damages
from tests.rules.playing import QUIET, Game

# Dodge DV 5, unarmed Parry DV 4, soak 3B 2L, Dash 10, 16 Legend points.
HERO = (
    "legend 4, willpower 6, str 3, dex 4, sta 3, cha 3, app 3, per 3, int 3, wits 3, athletics 2, "
    "animal ken 2, awareness 2, brawl 2, command 2, empathy 2, fortitude 2, integrity 2, "
    "marksmanship 2, medicine 2, melee 3, occult 2, presence 2, thrown 2"
)
# Mortal. Resists with 3 dice.
FOE = "willpower 3, attack 8, damage 4L, dodge 2, parry 2, soak 0B 0L, health 30"


def hero(more, house=QUIET, foe=FOE):
    """Ana, with more on her sheet; her friend Ben; and a foe."""
    return Game(house, ana=f"{HERO}, {more}", ben=f"{HERO}, valor 2").npc("foe", foe)


def fighting(more, **options):
    """Ben keeps the clock on tick 0."""
    return hero(more, **options).fight(ana=0, ben=0, foe=0)


def again(game, *keys):
    """Let them act once more."""
    for key in keys:
        game.do(FixCombatant(key, Fixable.TICK, 0))
    return game


def hurt(game, key, text):
    game.do(Hurt(key, damages(text)))
    return game


def points(game):
    return game["ana"].legend_points, game["ana"].willpower_points
