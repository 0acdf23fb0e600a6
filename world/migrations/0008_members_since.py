from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("scion", "0007_number_requests")]

    operations = [migrations.RemoveField(model_name="scenemember", name="since")]
