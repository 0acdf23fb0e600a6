from django.apps import AppConfig


class WorldConfig(AppConfig):
    name = "scion.world"
    label = "scion"
    verbose_name = "Scion"
    default_auto_field = "django.db.models.BigAutoField"
