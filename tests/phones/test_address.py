"""The choice of an address, from a faked list of interfaces. Only loopback is ever bound."""

import socket
import subprocess
import sys

import ifaddr
import pytest

from basics.errors import BadInput
from referee.web.address import choose_address


@pytest.fixture
def interfaces(monkeypatch):
    def fake(**addresses):
        adapters = [
            ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    return fake


def test_the_home_network_comes_before_virtual_and_public_ones(interfaces):
    interfaces(
        lo="127.0.0.1",
        docker0="172.17.0.1",
        vboxnet0="192.168.56.1",
        eth0="203.0.113.9",
        eth1=("fe80::1", 0, 2),
        wlan0="10.0.0.23",
    )
    assert choose_address(None) == choose_address(None, last="192.168.1.5") == "10.0.0.23"


def test_the_address_that_the_phones_know_is_kept(interfaces):
    interfaces(eth0="192.168.1.5", wlan0="10.0.0.23")
    assert choose_address(None) == "192.168.1.5"
    assert choose_address(None, last="10.0.0.23") == "10.0.0.23"


def test_without_a_private_network_nothing_is_chosen(interfaces):
    interfaces(lo="127.0.0.1", eth0="203.0.113.9", eth1="169.254.3.4")
    with pytest.raises(BadInput, match=r"no private network.*hotspot"):
        choose_address(None)


@pytest.mark.parametrize("given", ["0.0.0.0", "::", "", "laptop"])
def test_a_given_address_is_one_address(given):
    with pytest.raises(BadInput, match="address"):
        choose_address(given)


def test_a_port_in_use_is_explained(referee):
    referee("new", "aurora", "Ann", "Bo")
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        run = referee("host", "--bind", "127.0.0.1", "--port", port, "--json")
    assert (run.status, run.out) == (2, "")
    assert f"Port {port} is in use" in run.err


def test_other_commands_import_no_server():
    modules = "referee.cli.play, referee.cli.host, referee.terminal.screen, referee.api"
    modules += ", referee.games.aether.verbs, referee.games.keyforge.verbs"
    code = f"import sys, {modules}; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {
        "starlette",
        "uvicorn",
        "ifaddr",
        "qrcode",
        "referee.web",
        "referee.kernel.moves",
    } & {*imported}
