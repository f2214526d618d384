"""A network between a browser and a server that can be cut, slow, or deaf to answers."""

import socket
import threading
import time
from contextlib import suppress

PING_BYTES = 21


class Cable:
    """Passes TCP from `url` to a server's port. Cutting it ends every connection mid-word.

    Whatever the server sends waits for `lag` seconds. While there are `answers_to_lose`, a request
    other than a GET, or a socket's command, reaches the server, whose answer ends the connection.
    """

    def __init__(self, port):
        self.is_cut, self.lag, self.answers_to_lose, self.lost = False, 0.0, 0, 0
        self._doomed = set()
        self._port, self._ends = port, []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        self.is_cut = True
        while self._ends:
            hang_up(self._ends.pop())

    def mend(self):
        self.is_cut, self.lag, self.answers_to_lose = False, 0.0, 0

    def close(self):
        self.cut()
        hang_up(self._listener)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                if self.is_cut:
                    near.close()
                    continue
                far = socket.create_connection(("127.0.0.1", self._port))
                self._ends += [near, far]
                for way in ((near, far, self._pass_request), (far, near, self._pass_answer)):
                    threading.Thread(target=carry, args=way, daemon=True).start()

    def _pass_request(self, data, _near, far):
        is_change = not data.startswith(b"GET ") and len(data) > PING_BYTES
        if is_change and self.answers_to_lose and far not in self._doomed:
            self.answers_to_lose -= 1
            self._doomed.add(far)
        return True

    def _pass_answer(self, _data, far, _near):
        if far in self._doomed:
            self.lost += 1
            return False
        time.sleep(self.lag)
        return True


def carry(source, sink, passes):
    with source, suppress(OSError):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while (data := source.recv(65536)) and passes(data, source, sink):
            sink.sendall(data)
    hang_up(sink)


def hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
