"""Scripted dice for tests in this process."""


class ScriptedDice:
    """Gives the queued faces, in order. Running out is an error, so no roll goes unnoticed."""

    def __init__(self, *faces):
        self.faces = []
        self.queue(*faces)

    def queue(self, *faces):
        """Each argument is a face, or a string of them: `queue("10 8 7", 1)`."""
        self.faces += [int(face) for some in faces for face in str(some).split()]

    def __call__(self, count, sides):
        assert count <= len(self.faces), f"{count} dice were asked for; only {self.faces} are left"
        drawn, self.faces = self.faces[:count], self.faces[count:]
        assert all(1 <= face <= sides for face in drawn), f"{drawn} are not d{sides}s"
        return drawn


def worth(successes, dice):
    """Faces for a pool of `dice` that come to so many successes, with no 1s."""
    tens = max(0, successes - dice)
    sevens = successes - 2 * tens
    return " ".join(["10"] * tens + ["7"] * sevens + ["3"] * (dice - tens - sevens))
