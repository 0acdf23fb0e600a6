from django.apps import AppConfig


class WebConfig(AppConfig):
    name = "scion.web"
    label = "scion_web"
