"""The page at /scion/create/. Every click is saved at once, so the sheet itself is the draft."""

from typing import Any

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from evennia.utils import logger
from msgspec import to_builtins

from scion.rules import Refusal
from scion.rules.chargen.creation import Audit, audit
from scion.rules.chargen.guide import next_step
from scion.rules.chargen.steps import Stage, Verb
from scion.rules.engine import Action
from scion.rules.mechanics.characters.experience import balance
from scion.rules.mechanics.characters.verdicts import APPROVAL
from scion.rules.notation.sheet_changes import pasting_onto
from scion.rules.notation.sheet_paste.pasted import read_pasted
from scion.rules.state import LEGEND, WILLPOWER, Catalog, Character, Sheet, Table
from scion.rules.state.sheet import BACKGROUND
from scion.rules.values import Text
from scion.web.create.edits import Editor, typed
from scion.web.create.stages import Stages
from scion.web.pages.base import Page, refuse
from scion.web.pages.visitors import Visitor, visitors
from scion.world.catalog import full_catalog
from scion.world.runtime.messaging import announce_from_thread
from scion.world.staff.reviews import since_submitted
from scion.world.store import reading, writing
from scion.world.text.characters.creation import verdict
from scion.world.text.characters.pastes import MOST_LISTED
from scion.world.text.systems.views import SCION_VIEW

TITLES = {stage: stage.title() for stage in Stage} | {Stage.VIRTUES: "Virtues and Legend"}
BOUGHT_WITH_XP = (Stage.ATTRIBUTES, Stage.ABILITIES, Stage.VIRTUES, Stage.POWERS, Stage.REVIEW)
NOT_SAVED = "The game is busy, so that was not saved. Try it again."


class CreatePage(Page):
    template = "scion/create/page.html"

    def context(self, visitor: Visitor) -> dict[str, Any]:
        if not visitor.character:
            return {}
        key, catalog = visitor.viewer.key, full_catalog()
        table = reading(visitor.room, visitor.character).table
        character, asked = table[key], self.request.GET
        found = audit(character, catalog)
        step = next_step(character, found, catalog)
        stages = list(BOUGHT_WITH_XP if character.sheet.approved else Stage)
        stage = next((one for one in stages if one == asked.get("stage")), None)
        usual = stages[0] if character.sheet.approved else step.stage if step else Stage.REVIEW
        stage = stage or usual
        context = {
            "who": visitor.character.id,
            "character": character,
            # A template would take a sheet's fields for the names of traits.
            "sheet": {one: getattr(character.sheet, one) for one in Sheet.__struct_fields__},
            "stage": stage,
            "title": TITLES[stage],
            "tabs": [(one, one.title(), _is_done(one, character, found)) for one in stages],
            "following": next(iter(stages[stages.index(stage) + 1 :]), None),
            "audit": found,
            "budgets": [
                one
                for name, one in found.budgets.items()
                if one.allowed and name not in (LEGEND, WILLPOWER)
            ],
            "step": step,
            "waits": APPROVAL in character.wishes,
            "xp": balance(character),
            "left_out": self.request.session.get(_left_out(visitor)),
        }
        if stage is Stage.REVIEW:
            whole = SCION_VIEW.whole_sheet(table, key, visitor.viewer)
            context |= {"verdict": verdict(character, found), "whole_sheet": whole}
            context["changed"] = since_submitted(character)
        if character.sheet.approved and "buy" in asked:
            context |= self._quote(table, visitor, catalog)
        return context | Stages(character, found, catalog).context(stage)

    def post(self, request: HttpRequest) -> HttpResponse:
        """The form names its character, since another tab may have chosen another since."""
        own = (one for one in visitors(request) if one.character)
        visitor = next(
            (one for one in own if str(one.character.id) == request.POST.get("who")), None
        )
        if visitor is None:
            return refuse(request)
        try:
            self._save(visitor)
        except Refusal as refusal:
            problem = refusal.text
        except DatabaseError:
            logger.log_trace()
            problem = Text(NOT_SAVED)
        else:
            return redirect(self._address(visitor))
        ticked = [value for _, values in request.POST.lists() for value in values]
        typed_in = {"problem": problem, "posted": request.POST.dict(), "ticked": ticked}
        context = self.context(visitor) | typed_in
        return render(request, self.template, visitor.sees(context))

    def _address(self, visitor: Visitor) -> str:
        """After a whole sheet, or a god, the page goes on to whatever is to be done next."""
        posted, query = self.request.POST, {"as": visitor.character.id}
        if not (Verb.PASTE in posted or Verb.PREGEN in posted or "onward" in self.request.GET):
            query["stage"] = self.request.GET.get("stage", "")
        return reverse("scion:create", query=query)

    def _save(self, visitor: Visitor) -> None:
        posted, session, catalog = self.request.POST, self.request.session, full_catalog()
        if "dismiss" in posted:
            session.pop(_left_out(visitor), None)
            return
        key, room, pasted = visitor.viewer.key, visitor.room, None
        if Verb.PASTE in posted:  # It can be slow to read, and so is read before the lock is taken.
            sheet = reading(room, visitor.character).table[key].sheet
            pasted = read_pasted(typed(posted, Verb.PASTE), catalog, sheet)
        with writing(room, visitor.character, "(on the website)", visitor.viewer) as store:
            actions: list[Action]
            if pasted:
                actions = pasting_onto(key, store.table[key], pasted, catalog)
            else:
                actions = Editor(store.table, visitor.viewer, catalog).actions(posted)
            if actions:
                announce_from_thread(store.play(*actions), room and room.id)
        if pasted:
            session[_left_out(visitor)] = {"lines": to_builtins(pasted.left_out[:MOST_LISTED])}

    def _quote(self, table: Table, visitor: Visitor, catalog: Catalog) -> dict[str, Any]:
        asked = self.request.GET
        text = typed(asked, "buy")
        if speciality := typed(asked, "name"):
            text = f"{text} ({speciality}) 1"
        try:
            return {"buy": text, "quote": Editor(table, visitor.viewer, catalog).quote(text)}
        except Refusal as refusal:
            return {"problem": refusal.text}


def _left_out(visitor: Visitor) -> str:
    return f"scion_left_out_{visitor.character.id}"


def _is_done(stage: Stage, character: Character, audit: Audit) -> bool:
    sheet = character.sheet
    if sheet.approved or any(one.stage is stage for one in audit.faults):
        return False
    if stage is Stage.STORY:
        return bool(sheet.concept and sheet.nature and BACKGROUND in sheet.notes)
    if stage is Stage.REVIEW:
        return APPROVAL in character.wishes
    return not any(one.unspent for one in audit.budgets.values() if one.stage is stage)
