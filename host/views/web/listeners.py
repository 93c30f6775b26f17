"""Where the page is served: a socket for this machine, and perhaps one for paired phones."""

import contextlib
import errno
import ipaddress
import os
import re
import socket
from collections.abc import Iterable

from host.errors import HostError
from host.views.web.phones import Pairing

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(7347, 7357)
"""A browser keeps its choices by address, so the first of these that is free is used."""

# Likeliest first to be the network that the phones are on.
_NETWORKS = ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "0.0.0.0/0")
_NOBODYS_ADDRESS = "192.0.2.1"
_VIRTUAL = re.compile(
    r"docker|br-|veth|vir|vm|vbox|hyper-v|u?tun|tap|ppp|wg|tailscale|zt|cni|podman|lx[cd]"
    r"|.*(vpn|wireguard|virtual|nordlynx)",
    re.IGNORECASE,
)


class Listener:
    """A listening socket, and the names that a browser may know it by."""

    def __init__(self, address: str, port: int | None, pairing: Pairing | None = None) -> None:
        self.pairing = pairing
        self.was_reached = False
        self.socket = _listen_as_usual(address) if port is None else _listen(address, port)
        port = self.socket.getsockname()[1]
        suffix = "" if port == 80 else f":{port}"
        self.url = f"http://{address}{suffix}/"
        names = (address,) if pairing else (address, "localhost")
        self._hosts = {name + suffix for name in names}

    def admits(self, host: str, origin: str | None) -> bool:
        """Another site could reach this port through a visitor's browser, or by its own DNS."""
        host = host.lower()
        return host in self._hosts and origin in (None, f"http://{host}")


def own_address(chosen: str | None = None) -> str:
    """This machine's address on the local network, read from its adapters: nothing is sent."""
    import ifaddr

    adapters = [
        (adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    ]
    likeliest = likeliest_address(adapters, _default_route())
    usable = [address for _, address in adapters if _is_local(address)]
    if chosen and chosen not in usable:
        raise HostError(f"Phones cannot join at {chosen}; choose from {', '.join(usable)}.")
    return chosen or likeliest


def _default_route() -> str | None:
    """Connecting a datagram socket sends nothing: it only looks the route up."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe, contextlib.suppress(OSError):
        probe.connect((_NOBODYS_ADDRESS, 9))
        return str(probe.getsockname()[0])
    return None


def _is_local(address: str) -> bool:
    """Never a public address: a six-digit code is enough for a home, not for the internet."""
    ip = ipaddress.ip_address(address)
    return not (ip.is_global or ip.is_loopback or ip.is_link_local or ip.is_unspecified)


def likeliest_address(adapters: Iterable[tuple[str, str]], default_route: str | None = None) -> str:
    """The default route's, unless that is a VPN's: phones are not on it."""
    ranked = [
        (bool(_VIRTUAL.match(name)), address != default_route, rank, address)
        for name, address in adapters
        for rank, network in enumerate(_NETWORKS)
        if _is_local(address) and ipaddress.ip_address(address) in ipaddress.ip_network(network)
    ]
    if not ranked:
        raise HostError("Phones cannot join, because this machine is not on a local network.")
    return min(ranked)[-1]


def _listen_as_usual(address: str) -> socket.socket:
    for port in USUAL_PORTS:
        with contextlib.suppress(HostError):
            return _listen(address, port)
    return _listen(address, 0)


def _listen(address: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise HostError(f"There is no port {port}; choose one from 1 to 65535.")
    try:
        return socket.create_server((address, port))
    except OSError as error:
        why = os.strerror(error.errno or 0).lower()
        if error.errno == errno.EADDRINUSE:
            why = "another program is using it"
        raise HostError(
            f"The page cannot have port {port} ({why}); choose another with --port."
        ) from error
