"""A phone listens to a made signal, sees who talks, and mutes them."""

from itertools import count

import pytest

from game.logic.terms import Terms
from game.net import reactor
from game.net.voice import IN_FLIGHT
from game.table.room import Options
from game.voice.codec import Encoder
from tools.drive.lan_rig import joined
from tools.drive.speech import frames, loudness, vowel

SPEECH = vowel(1)
NOTE_WHAT_IS_PLAYED = """() => {
  window.levels = [];
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (when) {
    const samples = this.buffer.getChannelData(0);
    const squares = samples.reduce((sum, sample) => sum + sample * sample, 0);
    if (when) levels.push(32768 * Math.sqrt(squares / samples.length));
    start.call(this, when);
  };
}"""


def test_a_phone_listens_and_mutes_and_is_told_that_it_cannot_talk(table, handset):
    hosted = table(Terms("skat", 3), options=Options(voice=True))
    page = handset(hosted).join("Pia").page
    page.get_by_text("You can listen, but not talk").tap()
    page.evaluate(NOTE_WHAT_IS_PLAYED)
    anna, numbers = joined(hosted, "Anna"), count()
    anna.voice.listener = lambda *packet: None
    packets = list(map(Encoder().encode, frames(SPEECH)))

    def talk_until(condition):
        for _ in range(3000):
            number = next(numbers)
            reactor.call(anna.voice.talk, number, packets[number % len(packets)])
            page.wait_for_timeout(20)
            if page.evaluate(condition):
                return
        raise AssertionError(condition)

    try:
        talk_until(f"levels.length > {IN_FLIGHT}")
        levels = sorted(page.evaluate("levels"))
        assert levels[len(levels) // 2] == pytest.approx(loudness(SPEECH).mean(), rel=0.15)
        talk_until("document.querySelector('.chair.speaking b')?.textContent === 'Anna'")
        page.get_by_text("Menu").tap()
        page.tap("[data-opens=voice]")
        page.get_by_role("switch", name="Anna", exact=True).tap()
        page.wait_for_selector("[aria-checked=false]")
        page.evaluate("levels.length = 0; window.calls = 0")
        talk_until("++calls > 20 && !document.querySelector('.speaking')")
        assert page.evaluate("levels") == []
    finally:
        anna.close()
