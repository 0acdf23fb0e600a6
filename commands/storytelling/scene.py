from scion.commands.base import Outcome, ScionCommand
from scion.commands.context import Context
from scion.rules import Refusal
from scion.rules.names import listed
from scion.rules.notation.words import Words, label
from scion.rules.storytelling import running


class Scene(ScionCommand):
    """
    Run a scene, or take part in one

    Usage:
      +scene
      +scene/start [<title>][, unlogged]    you become its storyteller
      +scene/join, +scene/leave
      +scene/end

    Joining is your consent to the storyteller's rulings on your health,
    points and dice until you leave or it ends. It never reaches your traits.

    Example:
      +scene
    """

    key = "+scene"

    def show(self, context: Context, text: str) -> list[str]:
        table = context.table
        if table.scene is None or table.storyteller is None:
            return ["There is no scene here. +scene/start begins one."]
        players = listed(table[key].name for key in table.players) or "nobody yet"
        title = f": {table.scene.title}" if table.scene.title else ""
        return [
            f"Scene {table.scene.number}{title}. The storyteller is {table[table.storyteller].name}.",
            f"Players: {players}. It is {'being recorded' if table.scene.logged else 'unlogged'}.",
        ]

    def do_start(self, context: Context, text: str) -> Outcome:
        words = Words(text.split(","))
        logged = not words.flag("unlogged")
        return running.StartScene(context.user.key, label(",".join(words.left)), logged)

    def do_join(self, context: Context, text: str) -> Outcome:
        return running.JoinScene(context.user.key)

    def do_leave(self, context: Context, text: str) -> Outcome:
        return running.LeaveScene(context.me)

    def do_end(self, context: Context, text: str) -> Outcome:
        if context.table.scene is None:
            raise Refusal("There is no scene here.")
        context.user.must_be_storyteller(context.table, "end the scene")
        return running.EndScene(context.user.key)
