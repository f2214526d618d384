"""A stand-in for cloudflared, which no test starts. It opens no connection.

It takes the arguments of a quick tunnel and writes the lines that cloudflared's source writes, in
`cmd/cloudflared/tunnel/quick_tunnel.go` and `connection/observer.go`. A test plays Cloudflare's
part by sending requests, with the headers that its docs list, to the address that it was given.
"""

import argparse
import json
import os
import signal
import sys
import time
from pathlib import Path


class Cloudflared:
    def __init__(self, folder):
        self.program, self.offline = folder / "cloudflared", folder / "offline"
        self._starts = folder / "starts"

    def install(self):
        script = self.program.with_suffix(".new")
        here = self.program.parent
        script.write_text(f'#!/bin/sh\nexec "{sys.executable}" -I -S "{__file__}" "{here}" "$@"\n')
        script.chmod(0o755)
        script.rename(self.program)
        return self.program

    @property
    def starts(self):
        return [json.loads(line) for line in self._starts.read_text().splitlines()]

    def signal(self, number):
        os.kill(self.starts[-1]["pid"], number)


def edge_headers(address, client="203.0.113.7"):
    host = address.split("/")[2]
    return {
        "Host": host,
        "Origin": f"https://{host}",
        "CF-Connecting-IP": client,
        "X-Forwarded-For": client,
        "X-Forwarded-Proto": "https",
    }


def log(level, text):
    print(time.strftime("%Y-%m-%dT%H:%M:%SZ"), level, text, file=sys.stderr, flush=True)


def forget_tunnel(*_):
    log("ERR", 'Register tunnel error from server side error="Unauthorized: Tunnel not found"')
    log("INF", "Retrying connection in up to 2s connIndex=0 event=0")


def main():
    parser, server = argparse.ArgumentParser(), os.getppid()
    parser.add_argument("folder", type=Path)
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--config", type=Path, required=True)
    parser.add_argument("--protocol", choices=["auto", "quic", "http2"])
    parser.add_argument("--url", required=True)
    given = parser.parse_args()
    assert given.config.read_text() == "no-autoupdate: true\n"
    assert not any(name.startswith("TUNNEL_") for name in os.environ)
    signal.signal(signal.SIGUSR1, forget_tunnel)
    with (given.folder / "starts").open("a") as starts:
        print(json.dumps({"pid": os.getpid(), "url": given.url}), file=starts)

    log(
        "INF", "Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)"
    )
    log("INF", "Requesting new quick Tunnel on trycloudflare.com...")
    if (given.folder / "offline").exists():
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF')
    # The real ones end in trycloudflare.com. This one can lead nowhere.
    lines = ["Your quick Tunnel has been created!", f"https://stand-in-{os.getpid()}.invalid"]
    for line in (f"+{'-' * 64}+", *(f"|  {each:60}  |" for each in lines), f"+{'-' * 64}+"):
        log("INF", line)
    log("INF", "Registered tunnel connection connIndex=0 event=0 location=sin01 protocol=quic")
    # Tests end their servers with kill -9.
    while os.getppid() == server:
        time.sleep(0.2)


if __name__ == "__main__":
    main()
