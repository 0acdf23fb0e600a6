"""The complete game's website."""

from django.urls import include, path

urlpatterns = [
    path("admin/", include("evennia.web.admin.urls")),
    path("", include("evennia.web.urls")),
]
