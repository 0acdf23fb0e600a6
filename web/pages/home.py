"""The complete game's front page. Another game keeps its own."""

from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import render


def home(request: HttpRequest) -> HttpResponse:
    host, _ = split_domain_port(request.get_host())
    return render(request, "scion/home.html", {"host": host})
