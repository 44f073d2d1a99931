"""Where to listen. Addresses are found by listing the interfaces; no other host is contacted."""

import errno
import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, ip_address

import ifaddr

from basics.errors import BadInput
from referee.table.seats import Seating

USUAL_PORT = 7373
_PRIVATE = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
"""The likeliest to be a home network comes first."""
_VIRTUAL = ("br-", "docker", "lxc", "lxd", "podman", "ppp", "tap", "tun", "utun", "vbox", "veth")
_VIRTUAL_ON_WINDOWS = ("hyper-v", "virtual", "vmware", "vpn", "wireguard")


def private_addresses() -> list[str]:
    """Return this computer's private addresses, the one that phones most likely reach first."""
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith((*_VIRTUAL, "virbr", "vmnet", "wg", "zt")) or any(
            word in name for word in _VIRTUAL_ON_WINDOWS
        )
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            found += [
                (virtual, rank, str(address)) for rank, net in enumerate(_PRIVATE) if address in net
            ]
    return [address for *_, address in sorted(found)]


def choose_address(given: str | None, last: str = "") -> str:
    """Return the address that was given, or else a private one: the last one used, if it can be."""
    if given is not None:
        return _checked(given)
    if not (addresses := private_addresses()):
        raise BadInput(
            "This computer is on no private network. Join the Wi-Fi that the phones are on, or a"
            " phone's hotspot, which needs no internet. `--bind ADDRESS` names an address yourself."
        )
    return last if last in addresses else addresses[0]


def listen(address: str, port: int | None, seating: Seating) -> socket.socket:
    """Open the port that was given, or else the last one, where seated phones are waiting.

    If that is in use, any other will do for port 0, or while nobody is seated.
    """
    if port or (port is None and seating.tokens):
        return _open(address, port or seating.port)
    with suppress(BadInput):
        return _open(address, seating.port or (USUAL_PORT if port is None else 0))
    return _open(address, 0)


def _checked(given: str) -> str:
    try:
        address = ip_address("127.0.0.1" if given == "localhost" else given.strip("[]"))
    except ValueError:
        raise BadInput(f"'{given}' is not an address such as 192.168.1.20.") from None
    if address.is_unspecified:
        raise BadInput(f"{given} stands for every address, and the QR code needs one. Name one.")
    return str(address)


def _open(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        listener = socket.create_server((address, port), family=family)
    except OSError as error:
        causes = {
            errno.EADDRINUSE: f"Port {port} is in use, perhaps by another `referee host`. Stop"
            " that, or give another with `--port N`; the phones then have to scan again.",
            errno.EADDRNOTAVAIL: f"{address} is not an address of this computer.",
            errno.EACCES: f"This user may not listen on port {port}. Try one above 1023.",
        }
        other = f"Cannot listen on {address}, port {port}: {error.strerror}."
        raise BadInput(causes.get(error.errno or 0, other)) from None
    # Connections inherit this. Without it a reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
