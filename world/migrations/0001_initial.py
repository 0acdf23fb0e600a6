import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("objects", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="DiceTotals",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=120, unique=True)),
                ("through", models.BigIntegerField(help_text="The last result that is counted.")),
                ("document", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("document", models.TextField(default='{"format":1,"content":{}}')),
            ],
            options={
                "verbose_name": "house rules",
                "verbose_name_plural": "house rules",
            },
        ),
        migrations.CreateModel(
            name="Room",
            fields=[
                ("id", models.IntegerField(primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=255)),
                ("in_battle", models.BooleanField(default=False)),
                ("document", models.TextField()),
            ],
            options={
                "verbose_name": "battle",
            },
        ),
        migrations.CreateModel(
            name="SceneLog",
            fields=[
                (
                    "number",
                    models.BigIntegerField(
                        help_text="The result that started it.", primary_key=True, serialize=False
                    ),
                ),
                ("title", models.CharField(blank=True, max_length=255)),
                ("room_id", models.IntegerField(db_index=True, editable=False)),
                ("room_name", models.CharField(max_length=255, verbose_name="room")),
                ("started", models.DateTimeField(default=django.utils.timezone.now)),
                ("ended", models.DateTimeField(blank=True, null=True)),
                ("published", models.BooleanField(default=False, help_text="Anyone may read it.")),
            ],
            options={
                "verbose_name": "scene",
                "ordering": ["-number"],
            },
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                ("number", models.BigIntegerField(primary_key=True, serialize=False)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("room_id", models.IntegerField(null=True)),
                ("room_name", models.CharField(blank=True, max_length=255, verbose_name="room")),
                ("by_name", models.CharField(blank=True, max_length=255, verbose_name="by")),
                ("typed", models.TextField(blank=True)),
                (
                    "scene",
                    models.BigIntegerField(
                        help_text="The result that started its scene.", null=True
                    ),
                ),
                (
                    "undo_stack",
                    models.BigIntegerField(
                        help_text="If +undo can reach it, the result that opened its scene or battle.",
                        null=True,
                    ),
                ),
                ("undoes", models.BigIntegerField(null=True)),
                ("amends", models.BigIntegerField(null=True)),
                ("document", models.TextField()),
            ],
            options={
                "verbose_name": "journal entry",
                "verbose_name_plural": "journal",
                "indexes": [
                    models.Index(
                        condition=models.Q(("scene__isnull", False)),
                        fields=["scene", "number"],
                        name="scion_entry_scene",
                    ),
                    models.Index(
                        condition=models.Q(("undo_stack__isnull", False)),
                        fields=["undo_stack", "number"],
                        name="scion_entry_undo_stack",
                    ),
                    models.Index(
                        condition=models.Q(("undoes__isnull", False)),
                        fields=["undoes", "number"],
                        name="scion_entry_undoes",
                    ),
                    models.Index(
                        condition=models.Q(("amends__isnull", False)),
                        fields=["amends", "number"],
                        name="scion_entry_amends",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Pose",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("after", models.BigIntegerField(help_text="The last result before it.")),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("by_name", models.CharField(max_length=255, verbose_name="by")),
                ("text", models.TextField()),
                (
                    "scene",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="poses",
                        to="scion.scenelog",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Sheet",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(editable=False, max_length=120, unique=True)),
                ("name", models.CharField(db_index=True, max_length=255)),
                ("approved", models.BooleanField(default=False)),
                (
                    "room_id",
                    models.IntegerField(
                        editable=False, help_text="Where an NPC is in play.", null=True
                    ),
                ),
                ("document", models.TextField()),
                (
                    "version",
                    models.PositiveBigIntegerField(
                        default=0, help_text="The number of the last result that changed it."
                    ),
                ),
                (
                    "object",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="objects.objectdb",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="TableRow",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "table",
                    models.CharField(
                        choices=[
                            ("gear", "gear"),
                            ("npcs", "npcs"),
                            ("objects", "objects"),
                            ("conditions", "conditions"),
                            ("hazards", "hazards"),
                        ],
                        max_length=20,
                    ),
                ),
                ("name", models.CharField(max_length=40)),
                (
                    "text",
                    models.TextField(
                        help_text="As they would be typed in the game.", verbose_name="stats"
                    ),
                ),
                (
                    "owner",
                    models.CharField(
                        blank=True,
                        help_text="The storyteller who saved it; blank for everyone.",
                        max_length=120,
                    ),
                ),
            ],
            options={
                "verbose_name": "table row",
                "verbose_name_plural": "tables (gear, NPCs, hazards)",
                "constraints": [
                    models.UniqueConstraint(
                        fields=("owner", "table", "name"), name="scion_row_name"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Mention",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=120)),
                (
                    "rolled",
                    models.BooleanField(
                        help_text="They rolled in it, or typed the command that did."
                    ),
                ),
                (
                    "entry",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        to="scion.entry",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["key", "rolled", "entry"], name="scion_mention_key")
                ],
            },
        ),
        migrations.CreateModel(
            name="SceneMember",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=120)),
                ("name", models.CharField(max_length=255)),
                ("storyteller", models.BooleanField(default=False)),
                (
                    "scene",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="members",
                        to="scion.scenelog",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("key", "scene", "storyteller"), name="scion_member"
                    )
                ],
            },
        ),
    ]
