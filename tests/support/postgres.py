"""A throwaway PostgreSQL server on loopback: a pytest plugin, and a context manager for scripts.

`python -m tests.support.postgres COMMAND...` runs a command with DURAK_DATABASE set to an empty database.
"""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest


def binaries():
    """Return the folder that holds `initdb`, or None. Debian keeps it off the PATH."""
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    initdb = found[-1] if found else shutil.which("initdb")
    return Path(initdb).resolve().parent if initdb else None


PGBOUNCER = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


class PostgresServer:
    def __init__(self, *, durable=False):
        self.password = f"secret{secrets.token_hex(8)}"
        self._durable = durable
        self._owner = "postgres" if os.name == "posix" and os.geteuid() == 0 else None  # it refuses to run as root

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="durak-postgres-"))
        self._data = self._folder / "data"
        try:
            if self._owner:
                shutil.chown(self._folder, self._owner)
            (self._folder / "password").write_text(self.password)
            (self._folder / "password").chmod(0o644)
            self._run("initdb", self._data, "-Udurak", "-Amd5", "--pwfile=password", "-EUTF8", "--no-locale", "-N")
            with socket.create_server(("127.0.0.1", 0)) as probe:
                self.port = probe.getsockname()[1]
            with (self._data / "postgresql.conf").open("a") as settings:
                settings.write(f"listen_addresses = '127.0.0.1'\nport = {self.port}\nunix_socket_directories = ''\n")
                settings.write(f"fsync = {self._durable}\n")
            self.start()
        except BaseException:
            shutil.rmtree(self._folder)
            raise
        return self

    def __exit__(self, *_):
        self.stop("immediate")
        shutil.rmtree(self._folder)

    @property
    def running(self):
        return (self._data / "postmaster.pid").exists()

    def start(self):
        if not self.running:
            self._run("pg_ctl", "start", "-w", "-D", self._data, "-l", "log")

    def stop(self, mode="fast"):
        if self.running:
            self._run("pg_ctl", "stop", "-w", "-D", self._data, "-m", mode)

    def restart(self):
        self.stop()
        self.start()

    def empty_database(self):
        """Empty the database, disconnect everyone and return its URL. That is faster than making another."""
        others = "backend_type = 'client backend' AND pid <> pg_backend_pid()"
        reset = f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {others};"
        reset += "DROP SCHEMA public CASCADE; CREATE SCHEMA public"
        self._run("psql", "-X", "-h127.0.0.1", f"-p{self.port}", "-Udurak", "-c", reset, "postgres")
        return f"postgresql://durak:{self.password}@127.0.0.1:{self.port}/postgres"

    @contextmanager
    def pooler(self, mode):
        """Start a PgBouncer with default settings in front of the server, and yield its URL."""
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        (self._folder / "users").write_text(f'"durak" "{self.password}"\n')
        (self._folder / "pooler.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.port}\n[pgbouncer]\npool_mode = {mode}\nauth_file = users\n"
            f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        )
        with subprocess.Popen([PGBOUNCER, "-q", "pooler.ini"], cwd=self._folder, user=self._owner) as process:
            try:
                while not _is_listening(port):
                    assert process.poll() is None, "PgBouncer did not start"
                    time.sleep(0.01)
                yield f"postgresql://durak:{self.password}@127.0.0.1:{port}/postgres"
            finally:
                process.kill()

    def _run(self, program, *arguments):
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PG")}
        done = subprocess.run(
            [binaries() / program, *arguments],
            cwd=self._folder,
            env=environment | {"PGPASSWORD": self.password},
            user=self._owner,
            capture_output=True,
            text=True,
        )
        if done.returncode:
            raise RuntimeError(f"{program} failed: {done.stderr}")


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="session")
def postgres_server():
    """Start one server for each pytest process. A test may stop, start and restart it."""
    if binaries() is None:
        pytest.skip("PostgreSQL's initdb is not installed")
    with PostgresServer() as server:
        yield server


@pytest.fixture
def postgres_url(postgres_server, monkeypatch, tmp_path_factory):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))  # for its journal
    postgres_server.start()  # an earlier test may have left it stopped
    return postgres_server.empty_database()


@pytest.fixture(params=["sqlite", "postgres"])
def location(request, tmp_path):
    """Run the test once on each kind of database."""
    return str(tmp_path / "durak.db") if request.param == "sqlite" else request.getfixturevalue("postgres_url")


if __name__ == "__main__":
    with PostgresServer(durable=True) as throwaway:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"DURAK_DATABASE": throwaway.empty_database()}))
