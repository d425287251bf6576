"""Addresses as people type them, and this machine's own."""

import os
import re
import sys
import unicodedata
from ipaddress import IPv4Interface, ip_address
from typing import NamedTuple

import ifaddr

from game.net.limits import PORT

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"

_TYPED = re.compile(r"(?:\[(?P<six>[^]]+)\]|(?P<name>[\w.-]{1,253}))(?::(?P<port>\d{1,5}))?", re.A)
_LABEL = re.compile(r"\w(?:[\w-]{0,61}\w)?", re.A)
_VIRTUAL = re.compile(
    r"virtual|hyper-v|vmware|vpn|wireguard|tailscale|zerotier|wintun|\btap-"
    r"|^(docker|br-|virbr|vbox|vmnet|u?tun|tap|wg|zt)",
    re.IGNORECASE,
)
"""The names of adapters that lead to virtual machines, containers or a VPN."""


class Address(NamedTuple):
    host: str
    port: int = PORT

    def __str__(self) -> str:
        """As it would be typed."""
        return self._bracketed if self.port == PORT else f"{self._bracketed}:{self.port}"

    @property
    def url(self) -> str:
        return f"http://{self._bracketed}:{self.port}/"

    @property
    def _bracketed(self) -> str:
        return f"[{self.host}]" if ":" in self.host else self.host


def typed_address(text: str) -> Address | None:
    """`HOST` or `HOST:PORT`, or None if the text is neither."""
    text = "".join(unicodedata.normalize("NFKC", text).split())
    if is_numeric(text):
        return Address(text)
    match = _TYPED.fullmatch(text)
    if not match:
        return None
    host, port = match["six"] or match["name"], int(match["port"] or PORT)
    labels = host.removesuffix(".").split(".")
    named = all(map(_LABEL.fullmatch, labels)) and not labels[-1].isdigit()
    return Address(host, port) if 0 < port < 2**16 and (named or is_numeric(host)) else None


def is_numeric(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True


def may_lack_permission(address: Address) -> bool:
    """From macOS 15 on, the local network looks unreachable until the player allows it."""
    own = is_numeric(address.host) and ip_address(address.host).is_loopback
    return sys.platform == "darwin" and not own


def loopback_only() -> bool:
    return os.environ.get("MATADOR_LAN") == "loopback"


def listening_address(wanted: str | None) -> str:
    if loopback_only() and not (wanted and ip_address(wanted).is_loopback):
        return LOOPBACK
    return wanted or EVERYWHERE


def interfaces() -> list[IPv4Interface]:
    """This machine's addresses on networks that it shares with others."""
    if loopback_only():
        return []
    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return []
    found = {
        IPv4Interface(f"{ip.ip}/{ip.network_prefix}"): bool(_VIRTUAL.search(adapter.nice_name))
        for adapter in adapters
        for ip in adapter.ips
        if ip.is_IPv4
    }
    shared = (one for one in found if not one.is_loopback)
    return sorted(shared, key=lambda one: _unlikeliness(one, virtual=found[one]))


def _unlikeliness(interface: IPv4Interface, virtual: bool) -> tuple[bool, ...]:
    """Home routers hand out 192.168…; containers take 172… and a lost cable gives 169.254…."""
    text = str(interface.ip)
    return (
        interface.is_link_local,
        virtual,
        text.startswith("172."),
        not text.startswith("192.168."),
    )


def own_addresses(bound: str, port: int) -> list[Address]:
    """What a guest could type to reach a table here, the likeliest first."""
    hosts = [str(one.ip) for one in interfaces()] if ip_address(bound).is_unspecified else [bound]
    return [Address(host, port) for host in hosts or [LOOPBACK]]
