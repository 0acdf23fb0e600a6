import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scion", "0005_prices_table"),
    ]

    operations = [
        migrations.CreateModel(
            name="Presence",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "scene",
                    models.BigIntegerField(db_index=True, help_text="The result that started it."),
                ),
                ("key", models.CharField(db_index=True, max_length=120)),
                (
                    "since",
                    models.DateTimeField(help_text="Empty for the scene's start.", null=True),
                ),
                ("until", models.DateTimeField(help_text="Empty for its end.", null=True)),
                (
                    "admitted",
                    models.BooleanField(
                        default=False, help_text="Its storyteller opened it to them."
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(db_index=True, max_length=120)),
                (
                    "entry",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="scion.entry",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Request",
            fields=[
                (
                    "number",
                    models.BigIntegerField(
                        help_text="The result that asked for it.", primary_key=True, serialize=False
                    ),
                ),
                ("by_name", models.CharField(max_length=255, verbose_name="from")),
                ("summary", models.TextField(verbose_name="request")),
                ("state", models.CharField(db_index=True, default="waiting", max_length=20)),
                ("opened", models.DateTimeField(default=django.utils.timezone.now)),
                ("entries", models.ManyToManyField(related_name="+", to="scion.entry")),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="RequestReader",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(db_index=True, max_length=120)),
                ("waiting", models.BooleanField(help_text="It is on their sheet.")),
                (
                    "request",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="readers",
                        to="scion.request",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="StaffNote",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("by_name", models.CharField(editable=False, max_length=255, verbose_name="by")),
                ("at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                ("text", models.TextField(max_length=2000)),
                (
                    "sheet",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="staff_notes",
                        to="scion.sheet",
                        verbose_name="character",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
    ]
