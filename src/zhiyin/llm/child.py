"""The embedded model's process: llama.cpp's server on loopback, until standard input closes.

It is a process of its own because the server takes over SIGINT and SIGTERM, and because a native
crash must not take the crisis path down with it. The key comes on standard input, out of sight of `ps`.
"""

import json
import os
import sys

import xllamacpp


def main() -> None:
    order = json.loads(sys.stdin.readline())
    params = xllamacpp.CommonParams()
    params.model.path = order["file"]
    params.n_ctx = order["context"]
    params.api_keys = [order["key"]]
    params.hostnames = ["127.0.0.1"]
    params.port = 0
    params.n_parallel = 1
    # Roles take turns in the one slot; this cache keeps each one's prefix in between.
    params.cache_ram_mib = 1536
    params.ui = False
    params.endpoint_slots = False
    params.cors_origins = ""
    params.offline = True
    params.verbosity = 0
    server = xllamacpp.Server(params)
    print(f"\nlistening {server.listening_address}", flush=True)
    sys.stdin.read()
    os._exit(0)


if __name__ == "__main__":
    main()
