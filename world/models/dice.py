"""Running totals of dice, which spare `+dice` from reading the whole journal."""

from django.db import models


class DiceTotals(models.Model):
    """Derived from the journal. If all are deleted, they are counted afresh."""

    key = models.CharField(max_length=120, unique=True)
    through = models.BigIntegerField(help_text="The last result that is counted.")
    document = models.TextField()

    def __str__(self) -> str:
        return self.key
