"""Every screen of the gallery. `python -m tools.shots.gallery` also audits the larger sizes."""

import pytest

from game.ui import audit
from game.words import LANGUAGES
from tools.shots.gallery import tours, variants

# A larger window only ever has more room than these.
LOOKS = [(size, language) for size in ((800, 480), (480, 800)) for language in LANGUAGES]
TOURS = tours()


@pytest.mark.parametrize("name", TOURS)
def test_nothing_is_clipped_overlapping_off_screen_or_too_small(driver, name):
    faults = {
        f"{shot} {look}": audit.faults(driver.app.ui)
        for shot in TOURS[name](driver)
        for look in variants(driver, LOOKS)
    }
    assert faults
    assert {where: found for where, found in faults.items() if found} == {}
