from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import render

from scion.server.launcher.network import listeners
from scion.web.pages.visitors import visitors
from scion.world.runtime.logins import LOOPBACK


def home(request: HttpRequest) -> HttpResponse:
    context = {"character": visitors(request)[0].character, **telnet_address(request)}
    return render(request, "scion/home.html", context)


def telnet_address(request: HttpRequest) -> dict[str, object]:
    """Return the host, and the telnet ports that this visitor can reach."""
    host, _ = split_domain_port(request.get_host())
    ports = (
        f"{address.port}{how}"
        for kind, how in {"Telnet": "", "TLS": " with TLS"}.items()
        for address in listeners().get(kind, ())
        if host in LOOPBACK or address.host not in LOOPBACK
    )
    return {"host": host, "ports": list(dict.fromkeys(ports))}
