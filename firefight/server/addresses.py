"""Where a server can be reached, and which requests were really meant for it."""

import ipaddress
import socket
from urllib.parse import urlsplit

import ifaddr

LOOPBACK = "127.0.0.1"
EVERY_NETWORK = "0.0.0.0"
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vethernet", "hyper-v", "virtualbox", "vmware", "bridge")


def listen(address: str, port: int) -> socket.socket:
    """Raises ``OSError``."""
    return socket.create_server((address, port))


def lan_addresses() -> list[str]:
    """This machine's addresses, with the likeliest to be the Wi-Fi's first. No other machine is contacted."""
    found = []
    for adapter in ifaddr.get_adapters():
        is_virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for text in (each.ip for each in adapter.ips if isinstance(each.ip, str)):
            address = ipaddress.ip_address(text)
            if not address.is_loopback:
                rank = is_virtual, address.is_link_local, not address.is_private, not text.startswith("192.168.")
                found.append((rank, text))
    return [text for _, text in sorted(found)]


def is_own_host(header: str, public_url: str | None) -> bool:
    """Whether a Host header names this machine. Any other name is a stranger's, pointed here to get round a browser."""
    machine = socket.gethostname().lower()
    names = {"localhost", machine, f"{machine.split('.')[0]}.local"}
    if public_url:
        names.add(urlsplit(public_url).hostname or "")
    try:
        name = urlsplit(f"//{header}").hostname or ""
        return name in names or bool(ipaddress.ip_address(name))
    except ValueError:
        return False


def is_own_origin(origin: str, host: str, public_url: str | None) -> bool:
    """Whether an Origin header names the page that this server sent."""
    own = {f"http://{host}", f"https://{host}"}
    if public_url:
        parts = urlsplit(public_url)
        default_port = ":443" if parts.scheme == "https" else ":80"
        own.add(f"{parts.scheme}://{parts.netloc.removesuffix(default_port)}")
    return origin.lower() in {each.lower() for each in own}
