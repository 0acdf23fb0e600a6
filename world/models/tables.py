"""Rows that a game adds to the tables while it runs."""

from django.db import models


class TableRow(models.Model):
    TABLES = (
        "gear",
        "npcs",
        "objects",
        "conditions",
        "hazards",
        "powers",
        "prices",
        "budgets",
        "gods",
        "pantheons",
        "extremities",
    )

    table = models.CharField(max_length=20, choices=[(table, table) for table in TABLES])
    name = models.CharField(max_length=40)
    text = models.TextField("stats", help_text="As they would be typed in the game.")
    owner = models.CharField(
        max_length=120, blank=True, help_text="The storyteller who saved it; blank for everyone."
    )

    class Meta:
        verbose_name = "table row"
        verbose_name_plural = "tables (powers, gods, gear, NPCs, prices)"
        constraints = [
            models.UniqueConstraint(fields=["owner", "table", "name"], name="scion_row_name")
        ]

    def __str__(self) -> str:
        return self.name
