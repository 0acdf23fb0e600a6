from django.contrib.auth.views import LogoutView
from django.urls import path, re_path
from django.utils.decorators import decorator_from_middleware

from scion.web.create.page import CreatePage
from scion.web.logins import Login, LoginLimit
from scion.web.pages.base import refuse
from scion.web.pages.battles import BattlePage
from scion.web.pages.fairness import FairnessPage
from scion.web.pages.index import IndexPage
from scion.web.pages.odds import OddsPage
from scion.web.pages.play import PlayPage
from scion.web.pages.powers import PowersPage
from scion.web.pages.results import ResultPage
from scion.web.pages.scenes import SceneExport, ScenePage, ScenesPage
from scion.web.pages.sheets import SheetPage

app_name = "scion"

urlpatterns = [
    path("", IndexPage.as_view(), name="index"),
    path("play/", PlayPage.as_view(), name="play"),
    path("create/", CreatePage.as_view(), name="create"),
    path("battles/<int:room>/", BattlePage.as_view(), name="battle"),
    path("sheets/<int:id>/", SheetPage.as_view(), name="sheet"),
    path("results/<int:number>/", ResultPage.as_view(), name="result"),
    path("scenes/", ScenesPage.as_view(), name="scenes"),
    path("scenes/<int:number>/", ScenePage.as_view(), name="scene"),
    path("scenes/<int:number>/<slug:markup>/", SceneExport.as_view(), name="scene-export"),
    path("powers/", PowersPage.as_view(), name="powers"),
    path("odds/", OddsPage.as_view(), name="odds"),
    path("fairness/", FairnessPage.as_view(), name="fairness"),
    # Evennia's own login and error pages load from other hosts.
    path("login/", decorator_from_middleware(LoginLimit)(Login.as_view()), name="login"),
    path("logout/", LogoutView.as_view(next_page="scion:index"), name="logout"),
    re_path("^.+/$", refuse),
]
