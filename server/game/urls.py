"""The complete game's website."""

from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

from scion.web.pages.home import home

urlpatterns = [
    path("", home),
    path("scion/", include("scion.web.urls")),
    path("admin/django/", RedirectView.as_view(url="/admin/")),
    path("admin/", admin.site.urls),  # Evennia's own add a link to documentation that is not there.
    path("", include("evennia.web.urls")),
]
