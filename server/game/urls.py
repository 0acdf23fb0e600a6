"""The complete game's website."""

from django.urls import include, path

from scion.web.pages.home import home

urlpatterns = [
    path("", home),
    path("scion/", include("scion.web.urls")),
    path("admin/", include("evennia.web.admin.urls")),
    path("", include("evennia.web.urls")),
]
