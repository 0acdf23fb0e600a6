"""Every tag, field, default and fact that is stored. Run as a module, it prints the snapshot."""

import json
from inspect import getsource

import msgspec
from msgspec import inspect

from scion.rules import Character, HouseRules, Result
from scion.rules.engine import Action, Event, Fact
from scion.world.discovery import descendants
from scion.world.documents import RoomState

REQUIRED = "required"


def snapshot():
    """Named types by their Python names, which `losses` does not compare."""
    types = {}
    roots = {root.__name__: root for root in (Character, HouseRules, RoomState, Result)}
    for base in (Action, Event):
        tagged = filter(declares_its_tag, ours(base))
        roots |= {f"{base.__name__} {kind.__struct_config__.tag}": kind for kind in tagged}
    return {
        "facts": sorted(fact.value for subject in ours(Fact) for fact in subject),
        "roots": {name: _shape(inspect.type_info(roots[name]), types) for name in sorted(roots)},
        "types": dict(sorted(types.items())),
    }


def losses(old, new):
    """What data in the old format could hold that the new would refuse or read differently."""
    found = [f"fact {fact}" for fact in old["facts"] if fact not in new["facts"]]
    seen = set()

    def compare(was, now, path):
        if isinstance(was, str) and was in old["types"] and str(now) in new["types"]:
            if (was, now) not in seen:
                seen.add((was, now))
                record(old["types"][was], new["types"][now], was)
        elif isinstance(was, dict) and isinstance(now, dict) and was.keys() <= now.keys():
            for key in was:
                compare(was[key], now[key], path)
        elif isinstance(now, dict) and was in now.values():
            pass  # It has become one of several alternatives.
        elif was != now:
            found.append(path)

    def record(was, now, name):
        if was.keys() != now.keys() or was.get("tag") != now.get("tag"):
            found.append(name)
        elif "values" in was:
            found.extend(f"{name} {value}" for value in was["values"] if value not in now["values"])
        else:
            fields(was, now, name)

    def fields(was, now, name):
        before, after = was["fields"], now["fields"]
        if was.get("array") and list(after)[: len(before)] != list(before):
            found.append(f"{name}, order")
        for field, (shape, default) in before.items():
            if field not in after or not (default == REQUIRED or _same(default, after[field][1])):
                found.append(f"{name}.{field}")
            else:
                compare(shape, after[field][0], f"{name}.{field}")
        added = (field for field in after if field not in before)
        found.extend(f"{name}.{field}" for field in added if after[field][1] == REQUIRED)

    for root, shape in old["roots"].items():
        compare(shape, new["roots"].get(root), root)
    return found


def _same(was, now):
    """A record that is stored as an array may gain a blank field at its end."""
    if isinstance(was, list) and isinstance(now, list) and len(was) <= len(now):
        return all(map(_same, was, now)) and all(more == "" for more in now[len(was) :])
    return was == now


def ours(base):
    return [kind for kind in descendants(base) if kind.__module__.startswith("scion.")]


def declares_its_tag(kind):
    return f'tag="{kind.__struct_config__.tag}"' in getsource(kind)


def _shape(info, types):
    match info:
        case inspect.Metadata():
            return _shape(info.type, types)
        case inspect.UnionType():
            return {_alternative(one): _shape(one, types) for one in info.types}
        case inspect.CollectionType():
            return {"list": _shape(info.item_type, types)}
        case inspect.DictType():
            return {"keys": _shape(info.key_type, types), "map": _shape(info.value_type, types)}
        case inspect.LiteralType():
            return {str(value): "literal" for value in info.values}
        case inspect.EnumType() | inspect.StructType():
            name = info.cls.__name__
            if name not in types:
                types[name] = {}
                types[name] = _named(info, types)
            return name
    return type(info).__name__.removesuffix("Type").lower()


def _alternative(info):
    return getattr(info, "tag", None) or type(info).__name__.removesuffix("Type").lower()


def _named(info, types):
    if isinstance(info, inspect.EnumType):
        return {"values": [member.value for member in info.cls]}
    fields = {one.encode_name: [_shape(one.type, types), _default(one)] for one in info.fields}
    marks = {"tag": info.tag, "array": info.array_like}
    return {mark: value for mark, value in marks.items() if value} | {"fields": fields}


def _default(field):
    if field.required:
        return REQUIRED
    if field.default_factory is not msgspec.NODEFAULT:
        return field.default_factory()
    if field.default in (msgspec.NODEFAULT, msgspec.UNSET):
        return "unset"
    return json.loads(msgspec.json.encode(field.default))


def written(schema):
    """A line for each type, so that a change is a short diff."""

    def section(entries):
        lines = (f"  {json.dumps(name)}: {json.dumps(entry)}" for name, entry in entries.items())
        return "{\n" + ",\n".join(lines) + "\n}"

    facts = json.dumps(schema["facts"], indent=2)
    roots, types = section(schema["roots"]), section(schema["types"])
    return f'{{"facts": {facts},\n"roots": {roots},\n"types": {types}}}\n'


if __name__ == "__main__":
    print(written(snapshot()), end="")
