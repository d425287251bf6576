"""What differs between Windows, macOS and Linux."""

import os
import subprocess
import sys
import time
from contextlib import closing

import ifaddr
import pytest

from game import __version__, region
from game.ai.worker import Worker
from game.cli import main
from game.logic.terms import Terms
from game.net import addresses, reactor
from game.net.addresses import Address, may_lack_permission
from game.store.database import Database
from game.store.export import score_list
from game.words import english
from tools.shots.menus import saved


def test_the_version_is_printed(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"matador {__version__}\n"


def test_a_file_dropped_on_the_icon_goes_to_the_review(tmp_path, capsys):
    (tmp_path / "list.txt").write_text("milk")
    assert main([str(tmp_path / "list.txt")]) == 1
    assert "holds no record" in capsys.readouterr().err


@pytest.mark.parametrize(
    "virtual", ["Hyper-V Virtual Ethernet Adapter", "TAP-Windows Adapter V9", "virbr0", "utun3"]
)
def test_a_virtual_adapter_s_address_comes_after_the_real_one(monkeypatch, virtual):
    found = {virtual: "192.168.56.1", "Intel(R) Wi-Fi 6 AX201": "172.20.10.2"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.delenv("MATADOR_LAN")
    assert [str(one.ip) for one in addresses.interfaces()] == ["172.20.10.2", "192.168.56.1"]


@pytest.mark.parametrize(
    ("system", "host", "blamed"),
    [("darwin", "192.168.1.2", True), ("darwin", "127.0.0.1", False), ("win32", "anna", False)],
)
def test_only_a_mac_is_told_of_the_local_network_permission(monkeypatch, system, host, blamed):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        assert may_lack_permission(Address(host)) == blamed


def test_timers_do_not_follow_the_wall_clock():
    before = time.monotonic()
    timer = reactor.wait_for(lambda: reactor.later(1000, print))
    reactor.wait_for(timer.cancel)
    assert before <= timer.getTime() - 1000 + 1e-6 <= time.monotonic() + 1e-3


def test_a_durable_write_goes_past_a_mac_s_drive_cache():
    with closing(Database()) as database:
        assert database.read("PRAGMA fullfsync") == [(1,)]


def test_a_list_follows_windows_region_and_not_the_language(monkeypatch):
    monkeypatch.setattr(region, "_of_windows", lambda: region.Marks(";", ","))
    assert score_list(saved(Terms("skat", 3), 1), english).startswith("Deal;")


def test_the_worker_runs_at_a_lower_priority():
    with closing(Worker()) as worker:
        if sys.platform == "win32":
            asked = "(c := __import__('ctypes')).windll.kernel32.GetPriorityClass(c.c_void_p(-1))"
            assert worker.run(eval, asked).result(120) == subprocess.BELOW_NORMAL_PRIORITY_CLASS
        else:
            assert worker.run(os.nice, 0).result(120) == min(os.nice(0) + 5, 19)
