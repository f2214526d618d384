"""Where a request comes from, behind a proxy or not."""

from functools import lru_cache
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network

from aiohttp import web

from chieubai.api.context import CONTEXT
from chieubai.protocol.refusals import RefusedError


def client_address(request: web.Request) -> str:
    """The key for limits by address. One IPv6 customer holds a whole /64."""
    proxies = request.app[CONTEXT].config.proxies
    hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    address = request.remote or ""
    # A client can invent the start of the list, so believe only what proxies added.
    while hops and hops[-1].strip() and _is_within(address, proxies):
        address = hops.pop().strip()
    try:
        return str(ip_network(f"{address}/64", strict=False)) if ":" in address else address
    except ValueError:
        return address


def is_secure(request: web.Request) -> bool:
    return request.secure or _forwarded(request, "X-Forwarded-Proto") == "https"


def check_origin(request: web.Request) -> None:
    """Refuse what another site's page asks in a player's name. Programs send no Origin."""
    origin = request.headers.get("Origin")
    if origin is None:
        return
    scheme, _, site = origin.lower().partition("://")
    usual_port = ":443" if scheme == "https" else ":80"
    host = (_forwarded(request, "X-Forwarded-Host") or request.host).lower()
    if site.removesuffix(usual_port) != host.removesuffix(usual_port):
        raise RefusedError(
            "forbidden", "the page is from another site, or a proxy has changed the Host header"
        )


def _forwarded(request: web.Request, header: str) -> str | None:
    value = request.headers.get(header)
    if value and _is_within(request.remote or "", request.app[CONTEXT].config.proxies):
        return value.split(",")[0].strip()
    return None


@lru_cache(maxsize=1024)
def _is_within(address: str, networks: tuple[IPv4Network | IPv6Network, ...]) -> bool:
    try:
        parsed = ip_address(address)
    except ValueError:
        return False
    return any(parsed in network for network in networks)
