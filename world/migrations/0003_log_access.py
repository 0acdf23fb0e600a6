from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("scion", "0002_powers_table")]

    operations = [
        migrations.AddField(
            model_name="scenemember",
            name="since",
            field=models.BigIntegerField(
                default=0, help_text="For an outsider who took over, the result by which they did."
            ),
        ),
        migrations.AddIndex(
            model_name="pose",
            index=models.Index(fields=["scene", "after", "id"], name="scion_pose_place"),
        ),
    ]
