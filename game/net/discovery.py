"""Finding tables: a query is broadcast, and each host answers it directly. It does no I/O."""

from collections.abc import Callable, Iterable
from ipaddress import IPv4Interface, ip_address
from typing import Annotated

from msgspec import Meta, Struct, json
from msgspec.structs import replace

from game.logic.terms import Terms
from game.net import limits
from game.net.addresses import LOOPBACK, Address
from game.net.validation import is_known, scrubbed
from game.net.wire import TableId, WireError, parse, shaped
from game.table.room import Stage
from game.table.table import Table

QUERY = b'{"type":"matador?"}'
ASK_EVERY = 0.7
FORGET_AFTER = 3.0
_LISTED = 64


class Details(Struct, frozen=True):
    terms: Terms
    stage: Stage
    free: Annotated[int, Meta(ge=0, le=9)]
    locked: bool


class Advert(Struct, frozen=True, tag="matador"):
    """All but `details` is the same in every version of the protocol."""

    version: int
    table: TableId
    host: str
    port: Annotated[int, Meta(gt=0, lt=2**16)]
    details: Details | None = None
    """None for a table that this release cannot join."""


class Listing(Struct, frozen=True):
    advert: Advert
    address: Address


def answer(table: Table) -> bytes:
    ledger, seating = table.ledger, table.seating
    details = Details(ledger.terms, table.stage, len(seating.free), bool(ledger.pin))
    return json.encode(
        Advert(limits.VERSION, ledger.table, seating.host.name, ledger.port, details)
    )


def read_advert(datagram: bytes) -> Advert | None:
    if len(datagram) > limits.DATAGRAM:
        return None
    try:
        fields = scrubbed(parse(datagram))
        if fields.get("version") != limits.VERSION:
            fields.pop("details", None)
        advert = shaped(fields, Advert)
    except WireError:
        return None
    known = advert.details and is_known(advert.details.terms)
    return advert if known else replace(advert, details=None)


def query_targets(interfaces: Iterable[IPv4Interface], ports: Iterable[int]) -> list[Address]:
    """Each network's own broadcast address, since the general one needs a default route."""
    networks = [one.network for one in interfaces if one.network.num_addresses > 2]
    hosts = dict.fromkeys([LOOPBACK, *(str(network.broadcast_address) for network in networks)])
    return [Address(host, port) for port in ports for host in hosts]


class Directory:
    """The tables that have answered lately, once each, in the order in which they appeared."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._heard: dict[str, tuple[float, Listing]] = {}

    def heard(self, datagram: bytes, sender: str) -> Listing | None:
        advert = read_advert(datagram)
        self._forget_old()
        if advert is None or (advert.table not in self._heard and len(self._heard) >= _LISTED):
            return None
        listing = Listing(advert, Address(sender, advert.port))
        _, earlier = self._heard.get(advert.table, (0, listing))
        # A table with several addresses keeps the one that it was first heard from.
        if earlier.address == listing.address or _is_local(listing) > _is_local(earlier):
            self._heard[advert.table] = self._clock(), listing
        return listing

    def listings(self) -> list[Listing]:
        self._forget_old()
        return [listing for _, listing in self._heard.values()]

    def _forget_old(self) -> None:
        since = self._clock() - FORGET_AFTER
        self._heard = {table: entry for table, entry in self._heard.items() if entry[0] > since}


def _is_local(listing: Listing) -> bool:
    return ip_address(listing.address.host).is_loopback
