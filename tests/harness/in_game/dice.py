"""Scripted dice. The queue is a file, so it crosses processes and survives a reload."""

import random
from pathlib import Path


class DiceQueue:
    def __init__(self, game_folder):
        self._file = Path(game_folder, "queued-dice.txt")
        self._file.touch()

    @property
    def remaining(self):
        return [int(face) for face in self._file.read_text().split()]

    def queue(self, *faces):
        self._save([*self.remaining, *faces])

    def clear(self):
        self._save([])

    def take(self, count):
        faces = self.remaining
        self._save(faces[count:])
        return faces[:count]

    def _save(self, faces):
        self._file.write_text(" ".join(map(str, faces)))


def scripted_dice(count, sides):
    """The queued faces first, then random ones."""
    faces = DiceQueue(Path.cwd()).take(count)
    return faces + [random.randint(1, sides) for _ in range(count - len(faces))]
