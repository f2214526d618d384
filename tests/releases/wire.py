"""The HTTP API and the table socket: their descriptions, and what breaks a client of them."""

import io
import json
import re
import runpy
from contextlib import redirect_stdout

from tests.releases.kept import lost
from tests.releases.schemas import Comparison
from tests.support.server import ROOT

MESSAGES = {"ClientMessage": True, "ServerMessage": False}
"""Whether each is a request."""


def describe_socket():
    """The definitions that the socket's messages use. The others are in the OpenAPI document."""
    with redirect_stdout(io.StringIO()) as printed:
        runpy.run_path(str(ROOT / "tools/wire_schema.py"), run_name="__main__")
    definitions, used = json.loads(printed.getvalue())["$defs"], list(MESSAGES)
    for name in used:
        found = re.findall(r'"#/\$defs/(\w+)"', json.dumps(definitions[name]))
        used += [other for other in dict.fromkeys(found) if other not in used]
    return {name: definitions[name] for name in used}


def socket_breaks(old, new):
    yield from _lost_names(old, new)
    for name, is_request in MESSAGES.items():
        comparison = Comparison(old, new, is_request=is_request)
        yield from comparison.breaks(old[name], new.get(name, False), name)


def http_breaks(old, new):
    definitions = old["components"]["schemas"], new["components"]["schemas"]
    sent, received = (Comparison(*definitions, is_request=each) for each in (True, False))
    yield from _lost_names(*definitions)
    for name, scheme in old["components"]["securitySchemes"].items():
        # The cookie's name differs from room to room.
        promised = {key: scheme[key] for key in ("type", "in", "scheme") if key in scheme}
        yield from lost({name: promised}, new["components"]["securitySchemes"], "securitySchemes")
    for path, methods in old["paths"].items():
        for method, was in methods.items():
            route, now = f"{method.upper()} {path}", new["paths"].get(path, {}).get(method)
            if now is None:
                yield f"{route} is gone"
                continue
            if was["operationId"] != now.get("operationId"):
                yield f"{route} has lost its operationId"
            yield from _askers(was, now, route)
            yield from _parameters(was, now, route, sent)
            yield from _bodies(was, now, route, sent, received)


def _lost_names(old, new):
    return (f"the schema {name} is gone" for name in old if name not in new)


def _askers(old, new, route):
    for held in old["security"]:
        if not any(needed.keys() <= held.keys() for needed in new.get("security") or [{}]):
            yield f"{route} may no longer be asked with {' and '.join(held) or 'no credentials'}"


def _parameters(old, new, route, sent):
    olds, news = (
        {f"{each['in']} parameter {each['name']}": each for each in operation.get("parameters", ())}
        for operation in (old, new)
    )
    for name, was in olds.items():
        if name in news:
            yield from sent.breaks(was["schema"], news[name]["schema"], f"{route}: {name}")
        else:
            yield f"{route}: {name} is gone"
    for name, now in news.items():
        if now.get("required") and not olds.get(name, {}).get("required"):
            yield f"{route}: {name} is now required"


def _bodies(old, new, route, sent, received):
    was, now = old.get("requestBody", {}), new.get("requestBody", {})
    if now.get("required") and not was.get("required"):
        yield f"{route}: a body is now required"
    yield from _content(was, now, f"{route}: the request", sent)
    for status, was in old["responses"].items():
        if status in new["responses"]:
            yield from _content(was, new["responses"][status], f"{route}: {status}", received)
        else:
            yield f"{route}: the status {status} is gone"


def _content(old, new, where, comparison):
    for media_type, was in old.get("content", {}).items():
        if (now := new.get("content", {}).get(media_type)) is None:
            yield f"{where} is no longer {media_type}"
        else:
            yield from comparison.breaks(was.get("schema", {}), now.get("schema", {}), where)
