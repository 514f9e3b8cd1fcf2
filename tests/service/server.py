"""Serve the model on loopback from workers that are forked after `load`, as by gunicorn --preload.

It prints its port, stops when its standard input ends, and fails unless each worker ends cleanly.
"""

import io
import os
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import paddle2ov

# isort: split
import numpy as np

from service.layers import is_right, model

WORKERS = 2


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        arrays = np.load(io.BytesIO(self.rfile.read(int(self.headers["Content-Length"]))))
        try:
            status, body = 200, self.server.runner(arrays)[0].tobytes()
        except paddle2ov.DataError as error:
            status, body = 400, str(error).encode()
        self.send_response(status)
        self.send_header("Worker", str(os.getpid()))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        """Standard error is for what goes wrong."""


def start_worker(server):
    if child := os.fork():
        return child
    threading.Thread(target=server.serve_forever, args=[0.02]).start()
    sys.stdin.read()
    server.shutdown()
    sys.exit(0)


if __name__ == "__main__":
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.socket.setblocking(False)  # another worker may take the connection first
    server.runner = paddle2ov.load(model())
    assert is_right(server.runner, 0)
    workers = [start_worker(server) for _ in range(WORKERS)]
    print(server.server_port, flush=True)
    sys.exit(max(os.waitpid(worker, 0)[1] for worker in workers) != 0)
