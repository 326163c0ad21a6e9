"""A pytest plugin that removes idle waits and needless work from SimCord and from the garbage collector."""

import copy
import gc
import os
from functools import partialmethod
from types import SimpleNamespace

import pytest
import simcord
import simcord.http.router

_ATOMS = {str, int, float, bool, type(None)}


def copy_json(value):
    """Copy a payload as `deepcopy` would, several times faster."""
    kind = type(value)
    if kind is dict:
        return {key: each if type(each) in _ATOMS else copy_json(each) for key, each in value.items()}
    if kind is list:
        return [copy_json(each) for each in value]
    return value if kind in _ATOMS else copy.deepcopy(value)


@pytest.fixture(scope="session", autouse=True)
def quick_simcord():
    with pytest.MonkeyPatch.context() as patch:
        # When a task goes back to sleep after using the database, SimCord notices only at its next poll, 50 ms later.
        patch.setattr(simcord.Env, "_settle_internal", partialmethod(simcord.Env._settle_internal, idle=0.001))
        for module in (simcord.components, simcord.results):
            patch.setattr(module, "deepcopy", copy_json)
        for module in (simcord.gateway, simcord.http.router):
            patch.setattr(module, "copy", SimpleNamespace(deepcopy=copy_json))
        yield


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Run one worker more than there are cores, since some tests mostly wait for a process or a socket."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return cores + 1


def pytest_collection_finish():
    """Keep the collector from walking every module and collected test again and again."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
