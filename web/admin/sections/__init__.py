"""The sections of a sheet's form. Each turns its changed fields into the game's own actions."""

from scion.web.admin.sections import adps, background, conditions, state, traits

SECTIONS = (
    background.Background,
    traits.Attributes,
    traits.Abilities,
    traits.Specialities,
    traits.Virtues,
    traits.LegendAndWillpower,
    traits.StatBlock,
    background.Birthrights,
    background.Powers,
    background.Notes,
    state.Points,
    state.Wounds,
    state.Equipment,
    conditions.Modifiers,
    conditions.Hazards,
    adps.AdpsRatings,
    adps.AdpsTraits,
    traits.Approval,
)
