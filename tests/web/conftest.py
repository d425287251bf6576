"""Tests in a real Chromium. They share one, so they stay together in one worker."""

import os
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from tools.drive.browser import Handset, chromium, chromium_path, open_table, url_of

HERE = Path(__file__).parent
CHEAP = {"reduced_motion": True, "density": 0.25}
"""Painting without a GPU would take most of the time. The layout is the same."""


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if HERE in item.path.parents:
            item.add_marker(pytest.mark.xdist_group("browser"))


def need(there, what):
    if not there:
        (pytest.fail if os.environ.get("MATADOR_ALL_CHECKS") else pytest.skip)(f"needs {what}")


@pytest.fixture(scope="module")
def browser():
    need(chromium_path(), "Chromium on the PATH, or MATADOR_CHROMIUM")
    with chromium() as browser:
        yield browser


@pytest.fixture
def table():
    """Opens a table, as `open_table` does."""
    with ExitStack() as stack:
        yield lambda *terms, **more: stack.enter_context(closing(open_table(*terms, **more)))


@pytest.fixture
def handset(browser):
    """Makes a phone for a table. No script may fail on it."""
    phones = []

    def make(hosted, **settings):
        phones.append(Handset(browser, url_of(hosted), **(CHEAP | settings)))
        return phones[-1]

    yield make
    for phone in phones:
        phone.close()
    assert [error for phone in phones for error in phone.errors] == []
