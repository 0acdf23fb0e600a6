"""What the results of a journal are made of, by the names that they are stored under."""

from collections import defaultdict


def kinds(results):
    """`results` are plain JSON values."""
    found = defaultdict(set)
    for result in results:
        actions, events = result.get("actions", ()), result.get("events", ())
        found["actions"] |= {action["type"] for action in actions}
        found["events"] |= {event["type"] for event in events}
        found["facts"] |= {event["fact"] for event in events if "fact" in event}
        found["hazards"] |= {one["hazard"]["type"] for one in actions if one["type"] == "Expose"}
        found["specials"] |= {
            name for action in actions for name in action.get("intent", {}).get("specials", ())
        }
        found["amendments"] |= set(result.get("amendment", ()))
    return dict(found)
