"""The Dockerfile's own steps, run in a scratch folder that stands for the image's root. No image is built."""

import asyncio
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tomllib

import pytest

from tests.support.hosts import lend, python_with, started
from tests.support.login_server import login_server
from tests.support.process import ROOT, TOKEN

UV = os.environ.get("UV") or shutil.which("uv")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
DOCKERFILE, COMPOSE, IGNORED = ((ROOT / name).read_text() for name in ("Dockerfile", "compose.yaml", ".dockerignore"))


def build(root, port):
    """Run the steps, and return the environment and the last argument of each kind of step.

    `pip` is offline, and `chown` only notes its arguments.
    """
    project = PROJECT["project"]
    programs = python_with(project["dependencies"] + project["optional-dependencies"]["postgres"], root / "python")
    for folder in ("var/lib", "builder"):
        (root / folder).mkdir(parents=True)
    lend(PROJECT["build-system"]["requires"], root / "builder")
    offline = f"--python {programs}/python --no-deps --no-index --no-build-isolation"
    shims = {"pip": f'PYTHONPATH={root}/builder {UV} pip "$@" {offline}', "chown": f'echo "$@" >> {root}/owners'}
    for name, script in shims.items():
        (programs / name).write_text(f"#!/bin/sh\n{script}\n")
        (programs / name).chmod(0o755)

    env, last = {"PATH": f"{programs}:{os.defpath}"}, {}
    text = re.sub(r"(?<=[ =])/(?=usr|var)", f"{root}/", DOCKERFILE.replace("\\\n", "").replace("9464", str(port)))
    for step, argument in re.findall(r"(?m)^([A-Z]+) (.*)", text):
        last[step] = argument
        if step == "WORKDIR":
            (here := root / argument).mkdir(parents=True, exist_ok=True)
        elif step == "COPY":
            *sources, target = argument.split()
            for source in (ROOT / each for each in sources):
                (shutil.copytree if source.is_dir() else shutil.copy)(source, here / target)
        elif step == "RUN":
            subprocess.run(["sh", "-c", argument], cwd=here, env=env, check=True)
        elif step == "ENV":
            env |= dict(pair.split("=", 1) for pair in shlex.split(argument))
        else:
            assert step in ("FROM", "USER", "VOLUME", "HEALTHCHECK", "STOPSIGNAL", "ENTRYPOINT")
    return env, last


@pytest.mark.skipif(not UV or sys.platform == "win32", reason="needs uv and a POSIX shell")
async def test_it_comes_online_keeps_its_data_in_the_volume_reports_its_health_and_stops(tmp_path, unused_tcp_port):
    env, last = await asyncio.to_thread(build, tmp_path, unused_tcp_port)
    volume = tmp_path / last["VOLUME"]
    assert int(last["USER"].split(":")[0]) != 0
    assert (tmp_path / "owners").read_text().split() == [last["USER"], str(volume)]
    assert f"- data:/{volume.relative_to(tmp_path)}\n" in COMPOSE

    async def health():
        check = json.loads(last["HEALTHCHECK"].partition("CMD")[2])
        return (await asyncio.to_thread(subprocess.run, check, env=env, capture_output=True)).returncode

    settings = dict(re.findall(r"(\w+): \$\{\w+:-(\w*)\}", COMPOSE)) | {"DISCORD_TOKEN": TOKEN}
    command, here = json.loads(last["ENTRYPOINT"]), tmp_path / last["WORKDIR"]
    async with login_server() as discord, started(command, here, env | settings, discord.port) as bot:
        await bot.says("Backed up")
        await bot.says("Online as")
        assert await health() == 0
        bot.process.send_signal(signal.Signals[last["STOPSIGNAL"]])
        assert await bot.status() == 0
    assert await health() == 1
    assert f"Database: {volume / 'durak.db'}" in bot.output
    assert len(list(volume.glob("durak.db.backups/*.db"))) == 1


def test_the_image_gets_what_a_wheel_needs_and_nothing_else():
    everything, *allowed = re.findall(r"(?m)^[^#].*", IGNORED)
    packed = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["include"]
    assert (everything, set(allowed)) == ("*", {"!pyproject.toml", "!README.md", *(f"!{each[1:]}" for each in packed)})
