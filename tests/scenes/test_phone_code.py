"""The code on the host's screen, read back from its pixels."""

import pygame
import zxingcpp

from game.logic.terms import Terms
from game.scenes.lan import host_table
from tools.shots.lan import await_network


def test_the_lobby_shows_a_code_that_scans_to_the_page_with_its_address_and_advice(driver):
    driver.ctx.change(name="Hanna")
    host_table(driver.ctx, Terms("skat", 3), "easy")
    await_network(driver, lambda: any("Wi-Fi" in text for text in driver.texts))
    (url,) = driver.scene.connection.urls()
    (code,) = zxingcpp.read_barcodes(
        pygame.surfarray.array3d(driver.picture()).swapaxes(0, 1).copy()
    )
    assert (code.format, code.text) == (zxingcpp.BarcodeFormat.QRCode, url)
    assert url.removeprefix("http://").rstrip("/") in driver.texts
