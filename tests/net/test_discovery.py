import json
import time
from contextlib import closing
from ipaddress import IPv4Interface

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.net import addresses, discovery, limits
from game.net.addresses import Address, typed_address
from game.net.discovery import Directory, answer, query_targets, read_advert
from tests.table.people import short_terms
from tools.drive.lan_rig import finder_of, hosted


@pytest.fixture
def advert(world):
    world.table.ledger.port = 5000
    return answer(world.table)


def changed(advert, **fields):
    return json.dumps(json.loads(advert) | fields).encode()


def test_an_advert_gives_game_host_and_free_seats_but_not_the_pin(world, advert):
    world.join("Anna")
    world.table.ledger.pin = "secret"
    found = read_advert(answer(world.table))
    assert (found.host, found.details.terms.game, found.details.free) == ("Hanna", "skat", 1)
    assert found.details.locked and b"secret" not in answer(world.table)


def test_a_table_with_two_addresses_is_listed_once_and_forgotten_when_it_goes(world, advert):
    directory = Directory(world.clock)
    for sender in ("192.0.2.1", "198.51.100.1"):
        directory.heard(advert, sender)
    assert [listing.address for listing in directory.listings()] == [("192.0.2.1", 5000)]
    world.now += discovery.FORGET_AFTER
    assert directory.listings() == []


def test_a_table_of_another_version_is_listed_without_details(advert):
    found = read_advert(changed(advert, version=2, details=["new"], host="A\0" + "n" * 99))
    assert (found.details, found.host) == (None, "A" + "n" * 15)


@given(
    st.binary(max_size=60) | st.dictionaries(st.text(), st.none()).map(json.dumps).map(str.encode)
)
def test_other_datagrams_are_ignored(datagram):
    assert read_advert(datagram) is None


def test_every_network_is_asked_at_its_own_broadcast_address():
    own = ["192.0.2.7/24", "192.0.2.8/24", "198.51.100.1/25", "203.0.113.5/32"]
    targets = query_targets(map(IPv4Interface, own), [9])
    assert [target.host for target in targets] == ["127.0.0.1", "192.0.2.255", "198.51.100.127"]


def test_loopback_mode_keeps_off_every_network():
    assert addresses.interfaces() == []
    assert {addresses.listening_address(a) for a in (None, "0.0.0.0", "192.0.2.1")} == {"127.0.0.1"}


def test_two_tables_on_one_machine_are_both_found():
    with (
        closing(hosted(short_terms("skat"))) as one,
        closing(hosted(short_terms("skruuvi"))) as two,
    ):
        finder, deadline = finder_of(one, two), time.monotonic() + 30
        while len(finder.listings) < 2 and time.monotonic() < deadline:
            time.sleep(0.01)
        finder.close()
    assert {listing.address.port for listing in finder.listings} == {one.port, two.port}


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("192.0.2.1", ("192.0.2.1", limits.PORT)),
        (" 192.0.2.1 : 5000\n", ("192.0.2.1", 5000)),
        ("kitchen-pi.local", ("kitchen-pi.local", limits.PORT)),
        ("[::1]:5000", ("::1", 5000)),
        ("::1", ("::1", limits.PORT)),
    ],
)
def test_an_address_is_read_as_people_type_it(text, address):
    assert typed_address(text) == address == typed_address(str(Address(*address)))


@pytest.mark.parametrize(
    "text", ["", ":5", "192.0.2", "192.0.2.256", "a:0", "a:65536", "a:b", "a..b", "ä", "x" * 70]
)
def test_anything_else_is_no_address(text):
    assert typed_address(text) is None
