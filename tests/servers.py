"""A real PostgreSQL and Redis on loopback, for the tests and the benchmarks.

    micromamba create -y -p ./.servers -c conda-forge postgresql pgvector redis-server nginx

They are looked for in $TEST_SERVERS/bin, then in .servers/bin, then on the path.
"""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import uuid
from pathlib import Path

PASSWORD = "throwaway-password"
_PREFIX = Path(os.environ.get("TEST_SERVERS") or Path(__file__).parent.parent / ".servers")
_STARTING_S = 120


def program(name):
    found = shutil.which(name, path=_PREFIX / "bin") or shutil.which(name)
    return found and Path(found).resolve()


def installed():
    return all(map(program, ("initdb", "postgres", "redis-server")))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class _Server:
    stop_signal = signal.SIGKILL

    def __init__(self, folder):
        self.folder, self.port, self.process = folder, free_port(), None
        # PostgreSQL refuses to run as root.
        self.account = {"user": 65534, "group": 65534, "extra_groups": []} if os.getuid() == 0 else {}

    def start(self):
        log = self.folder / f"{type(self).__name__}.log"
        with log.open("ab") as output:
            self.process = subprocess.Popen(
                self.command(), cwd=self.folder, stdout=output, stderr=output, **self.account
            )
        deadline = time.monotonic() + _STARTING_S
        while not self.answers():
            assert self.process.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.05)

    def stop(self):
        """As in a crash."""
        if self.process and self.process.poll() is None:
            self.process.send_signal(self.stop_signal)
            self.process.wait()

    def restart(self):
        self.stop()
        self.start()


class Postgres(_Server):
    stop_signal = signal.SIGQUIT

    def __init__(self, folder, durable):
        super().__init__(folder)
        self.durable = durable
        (folder / "password").write_text(PASSWORD)
        (folder / "password").chmod(0o644)
        options = ["-U", "zhiyin", "--pwfile", "password", "-A", "scram-sha-256", "-E", "UTF8", "--no-locale"]
        subprocess.run(
            [program("initdb"), "-D", "data", "--no-sync", "-c", "scram_iterations=1", *options],
            cwd=folder,
            check=True,
            stdout=subprocess.DEVNULL,
            **self.account,
        )

    def command(self):
        options = ["-h", "127.0.0.1", "-p", str(self.port), "-k", "", *([] if self.durable else ["-F"])]
        return [program("postgres"), "-D", "data", *options]

    def url(self, database):
        return f"postgresql://zhiyin:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    def connect(self, url=None):
        import psycopg

        return psycopg.connect(url or self.url("postgres"), autocommit=True)

    def sql(self, statement, url=None):
        with self.connect(url) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def answers(self):
        import psycopg

        try:
            return self.sql("SELECT 1")
        except psycopg.OperationalError:
            return False


class Redis(_Server):
    def command(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--requirepass", PASSWORD, "--save", ""]
        return [program("redis-server"), *options]

    @property
    def url(self):
        return f"redis://:{PASSWORD}@127.0.0.1:{self.port}"

    def client(self):
        import redis

        return redis.Redis.from_url(self.url)

    def answers(self):
        try:
            socket.create_connection(("127.0.0.1", self.port)).close()
        except OSError:
            return False
        return True


class Servers:
    def __init__(self, *, durable=False):
        """Unless `durable`, PostgreSQL does not wait for the disk."""
        self._durable = durable
        self._has_template = False

    def __enter__(self):
        # Not under TMPDIR, which may be closed to the account that the servers run as.
        self.folder = Path(tempfile.mkdtemp(prefix="zhiyin-servers-", dir="/tmp"))
        if os.getuid() == 0:
            os.chown(self.folder, 65534, 65534)
        self.postgres, self.redis = Postgres(self.folder, self._durable), Redis(self.folder)
        try:
            self.postgres.start()
            self.redis.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.postgres.stop()
        self.redis.stop()
        shutil.rmtree(self.folder)

    def empty(self, template="template1"):
        """The URL of a new database."""
        name = f"z{uuid.uuid4().hex}"
        self.postgres.sql(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.postgres.url(name)

    def fresh(self):
        """The variables of an installation with its tables made and nobody in it."""
        if not self._has_template:
            from zhiyin.store import database, postgres

            self.postgres.sql("CREATE DATABASE migrated")
            backend = postgres.Postgres(self.postgres.url("migrated"), 1)
            backend.prepare(database.migrate)
            backend.close()
            self._has_template = True
        return {"ZHIYIN_DATABASE_URL": self.empty("migrated"), "ZHIYIN_REDIS_URL": self.redis.url}

    def drop(self, url):
        self.postgres.sql(f"DROP DATABASE IF EXISTS {url.rpartition('/')[2]} WITH (FORCE)")
