from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scion", "0013_tables_of_gods"),
    ]

    operations = [
        migrations.AddField(
            model_name="pose",
            name="by_key",
            field=models.CharField(blank=True, max_length=120),
        ),
        migrations.AddField(
            model_name="pose",
            name="earlier",
            field=models.JSONField(default=list, help_text="What it said before each change."),
        ),
        migrations.AlterField(
            model_name="pose",
            name="text",
            field=models.TextField(blank=True, help_text="Empty once it is withdrawn."),
        ),
    ]
