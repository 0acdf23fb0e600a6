"""The chances of a pool, charted."""

from typing import Any

from django import forms

from scion.rules import Refusal
from scion.rules.mechanics.descriptions import DICE_SYSTEMS
from scion.rules.odds.typed import typed_odds
from scion.rules.systems import SCION
from scion.web.pages.base import Page
from scion.web.pages.charts import Bar, chart
from scion.web.pages.visitors import Visitor
from scion.world.text.dice.odds import histogram, percent, pool_summary

EXAMPLE = "7 vs 3"


class Question(forms.Form):
    pool = forms.CharField(max_length=200)
    system = forms.ChoiceField(choices={name: one.title for name, one in DICE_SYSTEMS.items()})

    def clean(self) -> None:
        if not self.errors:
            try:
                self.odds = typed_odds(self.cleaned_data["pool"], self.cleaned_data["system"])
            except Refusal as refusal:
                raise forms.ValidationError(str(refusal)) from refusal


class OddsPage(Page):
    template = "scion/odds.html"

    def context(self, visitor: Visitor) -> dict[str, Any]:
        form = Question({"pool": EXAMPLE, "system": SCION.name} | self.request.GET.dict())
        if not form.is_valid():
            return {"form": form}
        bars, at_least = [], 1.0
        for label, chance in histogram(form.odds).items():
            bars.append(Bar(label, chance, (percent(at_least), percent(chance))))
            at_least -= chance
        return {
            "form": form,
            "summary": pool_summary(form.odds),
            "chart": chart(("Successes", "At least", "Chance"), bars),
        }
