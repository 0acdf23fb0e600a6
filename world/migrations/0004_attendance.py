from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("scion", "0003_log_access")]

    operations = [
        migrations.CreateModel(
            name="Attendance",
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
                ("key", models.CharField(max_length=120)),
                ("posed", models.DateTimeField(null=True)),
                ("missed_since", models.DateTimeField(null=True)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("key", "scene"), name="scion_attendee")
                ]
            },
        ),
    ]
