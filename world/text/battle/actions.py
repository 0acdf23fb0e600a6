"""The wording of the other actions in battle."""

from scion.rules.combat.actions import ActionFact
from scion.rules.combat.clinch import ClinchFact
from scion.rules.combat.diceless import DicelessFact
from scion.rules.combat.first_aid import AidFact
from scion.rules.combat.holds import HoldFact
from scion.rules.overhaul.actions import SupportFact
from scion.world.text.registry import word

word(
    {
        ActionFact.GUARDED: "{who} guards.",
        ActionFact.AIMED: "{who} aims at {other}.",
        ActionFact.WAITS: "{who} waits for tick {amount}.",
        ActionFact.WENT_INACTIVE: "{who} is Inactive, and undefended.",
        ActionFact.ACTED: '{who} takes an action: "{detail}".',
        ActionFact.BUSIED: "{who} takes a miscellaneous action.",
        ActionFact.COORDINATED: (
            "{who} calls an assault on {other} by {detail}. It lands on {who}'s next tick."
        ),
        ActionFact.HID_FROM: "{other} loses track of {who}.",
        ActionFact.STAYED_IN_SIGHT: "{other} keeps {who} in sight.",
        DicelessFact.DASHED: "{who} dashes, up to {yards} a tick.",
        DicelessFact.MOVED: "{who} moves up to {yards}.",
        DicelessFact.DREW: "{who} readies {detail}.",
        DicelessFact.STOOD: "{who} stands up.",
        DicelessFact.JUMPED: "{who} jumps, up to {amount} {detail} high or twice that across.",
        DicelessFact.DROVE: "{who} drives {other}.",
        DicelessFact.BOARDED: "{who} rides in {other}.",
        DicelessFact.DISMOUNTED: "{who} gets out of {other}.",
        HoldFact.HOLD_TAKEN: "{who} has hold of {other}.",
        HoldFact.HOLD_RELEASED: "{other} is free of {who}'s hold.",
        HoldFact.FELL: "{who} falls prone.",
        ClinchFact.PINNED: "{who} keeps {other} pinned.",
        ClinchFact.CRUSHED: "{who} crushes {other}.",
        ClinchFact.THROWN: "{who} throws {other} up to {yards}.",
        ClinchFact.CLINCH_REVERSED: (
            "{who} now controls the clinch, and chooses: +act hold, crush, throw, slam or break."
        ),
        AidFact.STANCHED: "{who} stops {other}'s bleeding.",
        AidFact.SURGERY_FAILED: "{who} cannot save {other}.",
        AidFact.REPAIRED: "{who} mends {other}'s crippling wound.",
        SupportFact.PROTECTS: "{who} defends {other}.",
    }
)
