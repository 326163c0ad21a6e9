"""A host's machine in a scratch folder: a Python that has only the libraries asked for, with no download."""

import asyncio
import sysconfig
import venv
from contextlib import asynccontextmanager
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement

from tests.support.process import TO_LOOPBACK, Running


def lend(requirements, folder, extras=()):
    """Link these libraries, and those that they need, from the tests' own environment into a folder."""
    for wanted in map(Requirement, requirements):
        if wanted.marker and not any(wanted.marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            continue
        found = distribution(wanted.name)
        assert found.version in wanted.specifier
        for name in {file.parts[0] for file in found.files} - {"..", "__pycache__"}:
            if not (folder / name).exists():
                (folder / name).symlink_to(found.locate_file(name))
        lend(found.requires or (), folder, wanted.extras)


def python_with(requirements, home):
    """Make a virtual environment with these libraries, and return the folder of its programs."""
    venv.create(home, symlinks=True)
    paths = sysconfig.get_paths("venv", {"base": home, "platbase": home})
    lend(requirements, Path(paths["purelib"]))
    return Path(paths["scripts"])


@asynccontextmanager
async def started(command, cwd, env, port):
    """Run a command just as a host gives it. Python's start-up hook points discord.py at the loopback port."""
    (hook := cwd.parent / "hook").mkdir()
    (hook / "sitecustomize.py").write_text(TO_LOOPBACK.format(port=port))
    pipes = {
        "stdin": asyncio.subprocess.DEVNULL,
        "stdout": asyncio.subprocess.PIPE,
        "stderr": asyncio.subprocess.STDOUT,
    }
    process = await asyncio.create_subprocess_exec(*command, cwd=cwd, env=env | {"PYTHONPATH": str(hook)}, **pipes)
    try:
        yield Running(process)
    finally:
        if process.returncode is None:
            process.kill()
            await process.communicate()
