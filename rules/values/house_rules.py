"""The rulings that a game's staff may change."""

from typing import Annotated, Literal

from msgspec import Meta

from scion.rules.values.record import Record


class HouseRules(Record, cache_hash=True):
    dice_system: Annotated[
        Literal["scion", "overhaul", "wod", "adps"],
        Meta(description="The dice of a bare +roll, unless the room has its own"),
    ] = "scion"
    untrained_loses_epic: Annotated[
        bool, Meta(description="No Epic successes without dots in the Ability")
    ] = False
    hit_on_dv: Annotated[bool, Meta(description="Matching the DV is enough to strike")] = False
    damage_double_tens: Annotated[bool, Meta(description="Tens count twice for damage")] = True
    epic_perception_damage: Annotated[
        bool, Meta(description="Epic Perception adds to gun and bow damage")
    ] = True
    knockdown: Annotated[bool, Meta(description="Heavy blows can knock a fighter prone")] = True
    knockback: Annotated[bool, Meta(description="A knockdown also sends them flying")] = False
    simultaneous_ticks: Annotated[
        bool, Meta(description="What happens on a tick bites from the next")
    ] = True
    health_track: Annotated[
        Literal["mush", "book"], Meta(description="Ten health levels (mush) or seven (book)")
    ] = "mush"
    epic_stamina_health: Annotated[
        bool, Meta(description="Epic Stamina cancels wound penalties and adds levels")
    ] = True
    confirm_death: Annotated[
        bool, Meta(description="A player's character dies only on a person's word")
    ] = True
    bleeding: Annotated[bool, Meta(description="Lethal and aggravated wounds bleed")] = True
    fate_difficulty: Annotated[
        Literal[1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
        Meta(description="The difficulty of a Fatebinding roll"),
    ] = 5
    adps_clear_cost: Annotated[
        Literal[1, 2], Meta(description="ADPS tokens to clear one tick of stress")
    ] = 2
