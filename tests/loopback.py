"""Running a server inside the tests' own process."""

from contextlib import contextmanager
from threading import Thread


@contextmanager
def running(server):
    with server:
        Thread(target=server.serve_forever, kwargs={"poll_interval": 0.005}).start()
        try:
            yield server
        finally:
            server.shutdown()
