"""The complete game's front page. Another game keeps its own."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import render

LOOPBACK = {"127.0.0.1", "localhost", "::1", "[::1]"}


def home(request: HttpRequest) -> HttpResponse:
    host, _ = split_domain_port(request.get_host())
    kinds = (
        ("", settings.TELNET_ENABLED, settings.TELNET_INTERFACES, settings.TELNET_PORTS),
        (" with TLS", settings.SSL_ENABLED, settings.SSL_INTERFACES, settings.SSL_PORTS),
    )
    ports = [
        f"{port}{how}"
        for how, enabled, interfaces, numbers in kinds
        if enabled and (host in LOOPBACK or set(interfaces) - LOOPBACK)
        for port in numbers
    ]
    return render(request, "scion/home.html", {"host": host, "ports": ports})
