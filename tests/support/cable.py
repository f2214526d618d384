"""A network between a browser and a server that can be cut."""

import socket
import threading
from contextlib import suppress


class Cable:
    """Passes TCP from `url` to a server's port. Cutting it ends every connection mid-word."""

    def __init__(self, port):
        self.is_cut = False
        self._port, self._ends = port, []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        self.is_cut = True
        while self._ends:
            hang_up(self._ends.pop())

    def mend(self):
        self.is_cut = False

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
                for pair in ((near, far), (far, near)):
                    threading.Thread(target=carry, args=pair, daemon=True).start()


def carry(source, sink):
    with source, suppress(OSError):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while data := source.recv(65536):
            sink.sendall(data)
    hang_up(sink)


def hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
