"""The page as people use it: by thumb, by keys and by a screen reader."""

import pytest

from game.logic.actions import Play
from game.logic.terms import Terms
from game.resources import ASSETS
from game.table.requests import Chat
from tests.web.conftest import need
from tools.drive.browser import state_of
from tools.shots.phones import SIZES, TOURS

SKAT = Terms("skat", 3)
AXE = ASSETS.parent / "node_modules" / "axe-core" / "axe.min.js"
SERIOUS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .filter((one) => ["serious", "critical"].includes(one.impact))
    .map((one) => `${one.id}: ${one.nodes.map((node) => node.html)}`)"""


@pytest.mark.parametrize(
    ("name", "language"), [("skat", "de"), ("historic", "de"), ("skruuvi", "fi"), ("ouvert", "en")]
)
def test_every_state_fits_every_screen_and_axe_finds_nothing_serious(
    table, handset, name, language
):
    need(AXE.exists(), "axe-core, which `npm install` brings")
    terms, tour = TOURS[name]
    hosted = table(terms)
    phone, faults = handset(hosted, language=language), {}
    page = phone.page
    for state in tour(phone, hosted):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text("utf-8"))
        faults[state] = page.evaluate(SERIOUS)
        for width, height in reversed(SIZES.values()):  # it ends upright
            page.set_viewport_size({"width": width, "height": height})
            faults[state, width] = page.evaluate("player.faults()")
    found = [f"{state}: {fault[:200]}" for state, some in faults.items() for fault in some]
    assert not found, "\n".join(found)


def test_a_pin_is_asked_for_and_names_and_chat_stay_text(table, handset):
    hosted = table(SKAT, pin="4711")
    phone, name, words = handset(hosted), "<img src=x>", "<b>{name}</b> $& rules.lead"
    page = phone.page
    phone.knock(name)
    page.fill("input[name=pin]", "1")
    page.keyboard.press("Enter")
    page.locator(".trouble", has_text="wrong PIN").wait_for()
    page.fill("input[name=pin]", "4711")
    page.keyboard.press("Enter")
    page.click('[data-tool="chat"]')
    page.fill("input[name=words]", words)
    page.keyboard.press("Enter")
    assert page.inner_text(".said.own") == f"{name} {words}"
    hosted.send(Chat(words))
    assert page.inner_text(".said:not(.own)") == f"Hanna {words}"
    assert page.locator("img").count() == 0


def test_a_dimmed_card_says_why_and_another_is_played_by_dragging(table, handset):
    hosted = table(SKAT)
    phone = handset(hosted, reduced_motion=False).join("Anna")
    page = phone.page
    phone.play_until(".dimmed")
    state = state_of(hosted)
    page.locator(".dimmed").first.tap(force=True)
    assert page.inner_text(".line.note").startswith("You must")

    def drag(across, up):
        page.hover(".playable")
        box = page.locator(".playable").first.bounding_box()
        page.mouse.down()
        page.mouse.move(box["x"] + box["width"] / 2 + across, box["y"] + box["height"] / 2 - up)
        page.mouse.up()

    card = page.get_attribute(".playable .flier", "data-card")
    drag(40, 0)
    assert (state_of(hosted), page.locator(".raised").count()) == (state, 0)
    drag(0, 120)
    page.wait_for_selector(f'.trick [data-card="{card}"]')


def test_a_claim_is_made_only_after_its_warning(table, handset):
    hosted = table(SKAT)
    phone = handset(hosted).join("Anna")
    phone.page.evaluate("player.prefers.push('.primary[data-act]')")
    phone.play_until(".playable")
    state = state_of(hosted)
    phone.page.click('[data-tool="menu"]')
    phone.page.get_by_role("button", name="Concede").click()
    phone.page.wait_for_selector(".warning-sheet")
    assert state_of(hosted) == state
    phone.page.click('dialog [data-act="confirm"]')
    phone.page.evaluate("setInterval(() => player.skip(), 15)")
    phone.page.wait_for_selector(".result")


def test_a_deal_is_played_by_keys_and_every_card_is_spoken(table, handset):
    hosted = table(SKAT)
    phone = handset(hosted).join("Anna")
    page = phone.page
    page.evaluate("""() => {
        window.heard = [];
        const note = (changes) => changes.forEach(({addedNodes}) =>
            addedNodes.forEach((node) => heard.push(node.textContent)));
        new MutationObserver(note).observe(document.querySelector("[role=log]"), {childList: true});
        setInterval(() => player.skip(), 15);
    }""")
    tabs = 0
    while not page.wait_for_selector("[data-act]") or not page.query_selector(".result"):
        on_target = page.evaluate("'act' in document.activeElement.dataset")
        page.keyboard.press("Enter" if on_target else "Tab")
        tabs += not on_target
    heard = page.evaluate("heard")
    assert tabs < 20
    assert page.evaluate("document.activeElement.id") == "headline"
    assert sum(" play" in line and " of " in line for line in heard) == sum(
        isinstance(move.action, Play) for move in hosted.host.table.dealer.logs[-1].moves
    )
    assert any("takes the trick" in line for line in heard)
    assert page.inner_text("#headline") in heard
