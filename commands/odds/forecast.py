"""Parses what a forecast is to try or to tune, such as `with thrall x4 without hrym`."""

import re
from functools import reduce
from string import digits

from msgspec.json import encode

from scion.commands.context import Context
from scion.rules import Character, read_character
from scion.rules.forecast.lineup import Lineup, must_be_allowed_forecast
from scion.rules.forecast.tuning import Goal
from scion.rules.mechanics.storytelling.saved_npcs import kept_as
from scion.rules.notation.characters import read_group
from scion.rules.notation.line import read_position, split_place
from scion.rules.notation.stat_changes import Changes, read_changes, write_npc
from scion.rules.notation.words import AND, between_ands, items
from scion.rules.values import Text, Unreadable, exactly, fold, quoted
from scion.rules.values.names import nearest, singulars

_CHANGE = re.compile(r"(?i)(?:^=?|(?<![\s,;])[\s,;]++(?:and\s+|but\s+)?)(with|without)\b[\s:=]*")
_TUNE = re.compile(r"(?is)=?\s*tune\b[\s:=]*(.*)")
_SPOKEN = re.compile(
    r"(?i)(?P<article>(?:an?|the|another)\s+)?(?:(?P<count>\d+)\s*x?\s+(?:more\s+)?)?"
    r"(?P<name>[^=,]*?)(?:\s+[x*]\s*(?P<times>\d+))?\s*(?P<stats>[=,].*)?",
    re.DOTALL,
)
SLIP = 0.75
"""How like a fighter's name another must be, to be taken for a slip."""
_FLAGS = ("extra", "extras", "hidden")


def read_question(context: Context, text: str) -> tuple[Lineup, Goal | None]:
    """Read `[tune <npc>[=<chance>]] [with ...] [without ...]`."""
    must_be_allowed_forecast(context.user, context.table)
    stray, *changes = _CHANGE.split(text)
    tuned = _TUNE.fullmatch(stray)
    if stray.strip(" =") and not tuned:
        raise Unreadable(
            "{} was not understood. Try: +odds/battle with thrall x4, without hrym", quoted(stray)
        )
    lineup = _lineup(context, changes)
    if not tuned:
        return lineup, None
    if not tuned[1].strip():
        raise Unreadable(Text("Name the NPC or group to tune: +odds/battle/tune Wyrm=70%"))
    goal = Goal.read(lineup, tuned[1])
    if goal.is_group:
        stats = context.in_thread(write_npc, lineup.table[goal.keys[0]], context.catalog)
        return lineup, goal.but(stats=stats)
    return lineup, goal


def _lineup(context: Context, changes: list[str]) -> Lineup:
    tried = [(word.lower(), typed) for word, typed in zip(changes[::2], changes[1::2], strict=True)]
    # Finding someone brings them to the table, so it comes first.
    left_out = [key for word, typed in tried if word == "without" for key in _named(context, typed)]
    each = (one for word, typed in tried if word == "with" for one in _each(context, typed))
    wanted = [_as_for_npc(context, one) for one in each]
    called = {typed: context.find(typed) for typed in wanted if _is_watching(context, typed)}
    changed = {typed: keys for typed in wanted if (keys := _changed_by(context, typed))}
    lineup = Lineup.at(context.table)
    named = [*called.values(), *(key for keys in changed.values() for key in keys)]
    must_be_allowed_forecast(context.user, context.table, [*lineup.sides, *named])
    lineup = lineup.without(list(dict.fromkeys(left_out)))
    for typed in wanted:
        if typed in changed:
            lineup = _changing(
                context,
                lineup,
                [key for key in changed[typed] if key not in left_out],
                typed.partition("=")[2],
            )
        elif typed in called:
            lineup = lineup.calling([called[typed]])
        else:
            lineup = _with(context, lineup, typed)
    lineup.must_be_a_fight()
    return lineup


def _each(context: Context, typed: str) -> list[str]:
    """Split a list of NPCs. Stats after an = belong to the last, or to all if all are here."""
    names, equals, stats = typed.partition("=")
    each: list[str] = []
    for item in items(AND.sub(",", names)) or [""]:
        if each and (fold(item) in _FLAGS or split_place(f",{item}")[1] is not None):
            each[-1] += f", {item}"
        else:
            each.append(item)
    if equals and all(map(context.is_here, each)):
        return [", ".join(each) + equals + stats]
    return [*each[:-1], each[-1] + equals + stats]


def _as_for_npc(context: Context, typed: str) -> str:
    """Rewrite a phrase in the syntax of +npc: `4 more thralls` becomes `thrall x4`."""
    table, spoken = context.table, _SPOKEN.fullmatch(typed)
    if spoken is None or context.is_here(typed):
        return typed
    everyone = [npc for one in table.characters.values() for npc in (one, *one.kept.values())]
    known = [*context.catalog.npcs, *(one.name.rstrip(digits) for one in everyone)]
    name, count = spoken["name"], spoken["times"] or spoken["count"]
    readings = (spoken["article"] or "") + name, *singulars(name)
    name = next((one for one in readings if exactly(one, known)), name)
    return name + (f" x{count}" if count else "") + (spoken["stats"] or "")


def _is_watching(context: Context, typed: str) -> bool:
    """Return whether the text names someone here to add, and not an NPC to make a copy of."""
    if "=" in typed or not context.is_here(typed):
        return False
    one = context.table[key := context.find(typed)]
    return one.is_player or not (one.health.dead or key in Lineup.at(context.table).sides)


def _changed_by(context: Context, typed: str) -> list[str]:
    """Return the keys of those here whom `<who>=<changes>` names. With a count, it makes NPCs."""
    who, equals, _ = typed.partition("=")
    if not equals or re.search(r"(?i)\s[x*]\s*\d", who):
        return []
    if "*" in who or all(map(context.is_here, items(who) or [who])):
        return context.find_all(who)
    return _group(context, who)


def _changing(context: Context, lineup: Lineup, keys: list[str], text: str) -> Lineup:
    if not keys:
        raise Unreadable("Someone cannot be both changed and left out.")
    one = lineup.table[keys[0]]
    if _is_a_template(context, text):
        raise Unreadable(
            "{} is here, and so takes changes, such as dex 3. To add another: with {} x1={}",
            one,
            one.name.rstrip(digits),
            quoted(text).strip('"'),
        )
    text, place = _with_place(context, f"={text}")
    text = text.lstrip("=, ")
    lineup = reduce(Lineup.calling, ([key] for key in keys if key not in lineup.sides), lineup)
    if place is not None:
        told = ((lineup.table[key].name, f"place {place}") for key in keys)
        lineup = lineup.placing(keys, place).but(changed=(*lineup.changed, *told))
        if not text:
            return lineup
    # `attack 9` keeps the rest of each one's own attack, so it is read once for each sort of NPC.
    read: dict[bytes, Changes] = {}
    for key in keys:
        one = lineup.table[key]
        if (sort := encode((one.kind, one.sheet, one.gear))) not in read:
            read[sort] = context.read_sheet(read_changes, text, character=one)
        lineup = lineup.changing(key, read[sort])
    return lineup


def _named(context: Context, typed: str) -> list[str]:
    """Return the keys for a list of names. `thrall` is a whole group, `thrall x2` its last two."""
    keys = []
    names = [one.name for one in context.table.characters.values()]
    listed = [one.strip() for item in items(typed) for one in between_ands(f" {item}", names)]
    for spoken in list(filter(None, listed)) or [""]:
        item = _as_for_npc(context, spoken)
        counted = re.fullmatch(r"(?i)(.*?)\s+x\s*(\d{1,9})", item)
        name = counted[1] if counted else item
        group = [] if context.is_here(name) else _group(context, name)
        found = group or context.find_all(name)
        if counted and not 0 < int(counted[2]) <= len(found):
            raise Unreadable(f"{quoted(name)} is {len(found)}, so it cannot be {counted[2]} fewer.")
        keys += found[-int(counted[2]) :] if counted else found
    return keys


def _group(context: Context, name: str) -> list[str]:
    table = context.table
    return [key for key in table.npcs if fold(table[key].name.rstrip(digits)) == fold(name)]


def _with(context: Context, lineup: Lineup, typed: str) -> Lineup:
    typed, place = _with_place(context, typed)
    before = lineup.sides
    lineup = _adding(context, lineup, typed)
    return lineup.placing(lineup.sides.keys() - before, place)


def _with_place(context: Context, typed: str) -> tuple[str, int | None]:
    typed, where = split_place(typed)
    return typed, None if where is None else read_position(where, context.table, context.find)


def _adding(context: Context, lineup: Lineup, typed: str) -> Lineup:
    """Add copies of an NPC who is here, else a kept one, else new ones as from `+npc`."""
    name, count, stats = read_group(typed)
    if fold(stats) == fold(name) and "=" not in typed:
        if alike := _group(context, name.rstrip(digits) if context.is_here(name) else name):
            return lineup.copying(alike[0], count)
        if count is None and (kept := _kept(context, lineup, name)):
            for model, side, place in kept:
                lineup = lineup.adding(model, side=side, place=place)
            return lineup
    if count is None and not _is_a_template(context, stats):
        _must_be_no_slip(lineup, name, stats)
    return lineup.adding(read_character(name, stats, context.catalog), count)


def _is_a_template(context: Context, stats: str) -> bool:
    return exactly(next(iter(items(stats)), ""), context.catalog.npcs) is not None


def _must_be_no_slip(lineup: Lineup, name: str, stats: str) -> None:
    """Refuse `wyrn=dex 1`, which would add a weakling where a change to Wyrm was meant."""
    fighters = [lineup.table[key].name.rstrip(digits) for key in lineup.sides]
    slips = nearest(name, fighters, SLIP)
    if fold(stats) != fold(name) and name.rstrip(digits) == name and slips:
        raise Unreadable(
            "Nobody here is called {}. Did you mean {}? To add a new NPC: with {} x1=...",
            quoted(name),
            slips[0],
            name,
        )


def _kept(context: Context, lineup: Lineup, name: str) -> list[tuple[Character, str, int | None]]:
    """Return the typist's kept NPCs of this name, or a fighter's allies, with side and place."""
    for key, side in [(context.user.key, ""), *lineup.sides.items()]:
        keeper, allies = lineup.table[key], bool(side)
        names = [one.name for one in keeper.kept.values() if one.ally == allies]
        if exactly(name, [*names, *(one.rstrip(digits) for one in names)]):
            place = lineup.place_of(key) if allies else None
            return [(keeper.kept[one], side, place) for one in kept_as(keeper, name, allies=allies)]
    return []
