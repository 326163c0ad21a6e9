"""Each way of installing, from a copy of the project with a token and a database lying about in it."""

import os
import shutil
import site
import subprocess
import sys
import sysconfig
import tarfile
import venv
import zipfile
from pathlib import Path

import pytest

from bot.version import VERSION

ROOT = Path(__file__).parents[2]
FOLDERS = ("bot", "cogs", "data")
PRIVATE = (".env", ".env.txt", "durak.db", "bot/.env", "data/durak.db", "data/games.sqlite", "data/durak.db-wal")
UV = os.environ.get("UV") or shutil.which("uv")

PROBE = """
import multiprocessing, sys
from concurrent.futures import ProcessPoolExecutor
from importlib.metadata import entry_points

if __name__ == "__main__":
    sys.argv = ["durak", "replay", "-"]
    assert entry_points(group="console_scripts")["durak"].load()() == 0
    from bot.engine import full_deck
    from bot.paths import DATA

    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as workers:
        assert len(workers.submit(full_deck, 24).result()) == 24
    print(DATA)
"""


def run(*command, cwd):
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH" and not name.startswith("GIT_")}
    done = subprocess.run(command, cwd=cwd, env=env, input="", capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """Build a copy of the project. It has no .gitignore, so only the allow-lists keep the private files out."""
    project = tmp_path_factory.mktemp("project")
    for name in FOLDERS:
        shutil.copytree(ROOT / name, project / name, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for name in ("pyproject.toml", "README.md", ".env.example"):
        shutil.copy(ROOT / name, project)
    for name in PRIVATE:
        (project / name).write_text("private")
    run(sys.executable, "-m", "hatchling", "build", cwd=project)
    return project


def built(project, pattern):
    (path,) = (project / "dist").glob(pattern)
    return path


def sources(project):
    files = (path for name in FOLDERS for path in (project / name).rglob("*") if path.is_file())
    return {path.relative_to(project).as_posix() for path in files if "__pycache__" not in path.parts} - set(PRIVATE)


def test_the_wheel_holds_every_source_and_data_file_in_one_folder_and_nothing_else(project):
    with zipfile.ZipFile(built(project, "*.whl")) as wheel:
        names = {name for name in wheel.namelist() if ".dist-info/" not in name}
    expected = sources(project) - {"bot/cli/launcher.py"} | {"__init__.py"}
    assert names == {f"durak_bot/{name}" for name in expected}


def test_the_sdist_holds_no_token_and_no_database(project):
    with tarfile.open(built(project, "*.tar.gz")) as sdist:
        names = {name.partition("/")[2] for name in sdist.getnames()}
    assert names == sources(project) | {"pyproject.toml", "README.md", ".env.example", "PKG-INFO"}


@pytest.mark.skipif(not (UV and shutil.which("git")), reason="needs uv and git")
@pytest.mark.parametrize("kind", ["wheel", "sdist", "git", "editable"])
def test_each_kind_of_install_runs_outside_the_checkout_and_its_workers_can_import_the_bot(project, tmp_path, kind):
    if kind == "git":
        run("git", "init", cwd=project)
        run("git", "add", *FOLDERS, "pyproject.toml", "README.md", cwd=project)
        author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
        run("git", *author, "commit", "-m", "All", cwd=project)
    source = {
        "wheel": [built(project, "*.whl")],
        "sdist": [built(project, "*.tar.gz")],
        "git": [f"git+{project.as_uri()}"],
        "editable": ["--editable", project],
    }[kind]
    home = tmp_path / "venv"
    venv.create(home, symlinks=sys.platform != "win32")
    paths = sysconfig.get_paths("venv", {"base": home, "platbase": home})
    # Borrowed libraries need no download. Python reads no .pth file among them, so the checkout stays out.
    Path(paths["purelib"], "libraries.pth").write_text("\n".join(site.getsitepackages()))
    options = ("--no-deps", "--no-index", "--no-build-isolation", "--no-cache")
    run(UV, "pip", "install", "--python", home, *options, *source, cwd=tmp_path)

    assert run(shutil.which("durak", path=paths["scripts"]), "--version", cwd=tmp_path) == f"durak {VERSION}\n"
    assert Path(paths["purelib"], f"durak_bot-{VERSION}.dist-info").is_dir()
    (tmp_path / "probe.py").write_text(PROBE)
    data = Path(run(shutil.which("python", path=paths["scripts"]), "probe.py", cwd=tmp_path).strip())
    assert data.is_relative_to(project if kind == "editable" else home)
    assert list(data.glob("migrations/**/*.sql"))
