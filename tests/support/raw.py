"""HTTP written by hand, for requests that a well-made client would not send."""

import socket
from http.client import HTTPResponse


def send(server, method, target, headers=None, body=b""):
    """Returns the open connection. A header can contradict the body."""
    fields = {"Host": f"127.0.0.1:{server.port}", "Content-Length": len(body), **(headers or {})}
    lines = [f"{method} {target} HTTP/1.1"]
    lines += [f"{name}: {value}" for name, value in fields.items() if value is not None]
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    connection.sendall("\r\n".join([*lines, "", ""]).encode(errors="surrogatepass") + body)
    return connection


def answer(connection):
    """The status and the body. Closes the connection."""
    with connection, HTTPResponse(connection) as response:
        response.begin()
        return response.status, response.read()
