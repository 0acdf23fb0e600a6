from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scion", "0004_attendance"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="tablerow",
            options={
                "verbose_name": "table row",
                "verbose_name_plural": "tables (powers, gear, NPCs, prices)",
            },
        ),
        migrations.AlterField(
            model_name="tablerow",
            name="table",
            field=models.CharField(
                choices=[
                    ("gear", "gear"),
                    ("npcs", "npcs"),
                    ("objects", "objects"),
                    ("conditions", "conditions"),
                    ("hazards", "hazards"),
                    ("powers", "powers"),
                    ("prices", "prices"),
                ],
                max_length=20,
            ),
        ),
    ]
