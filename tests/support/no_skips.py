"""Under CI a skip is a failure, so that a missing browser or database cannot pass for a green run."""

import os

import pytest


def _fail_if_skipped(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI allows no skip: {report.longrepr}"
        vars(report).pop("wasxfail", None)  # pytest would not count it as a failure
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _fail_if_skipped((yield))
