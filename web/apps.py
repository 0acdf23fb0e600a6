from django.apps import AppConfig
from django.conf import settings


class WebConfig(AppConfig):
    name = "scion.web"
    label = "scion_web"

    def ready(self) -> None:
        # So that a host game needs no setting for its pages to be live.
        settings.INPUT_FUNC_MODULES = [*settings.INPUT_FUNC_MODULES, "scion.web.live.inputfuncs"]
