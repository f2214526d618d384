"""Times a `chieubai` program from its start to its first answer: time_to_ready.py PROGRAM"""

import statistics
import subprocess
import sys
import time
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

RUNS = 7


def seconds_to_ready(program: str, data: str) -> float:
    started = time.perf_counter()
    command = [program, "serve", "--host", "127.0.0.1", "--port", "0", "--data", data]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            link = process.stdout.readline().split()[-1].decode()
            build_opener(ProxyHandler({})).open(link).read()
            return time.perf_counter() - started
        finally:
            process.terminate()


if __name__ == "__main__":
    times = {"a new room": [], "a restart": []}
    for _ in range(RUNS):
        with TemporaryDirectory() as folder:
            for each in times.values():
                each.append(seconds_to_ready(sys.argv[1], folder))
    for name, each in times.items():
        print(f"{name}: {statistics.median(each):.1f} s ({min(each):.1f} to {max(each):.1f})")
