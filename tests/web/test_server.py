"""Listening, addresses and files."""

import gzip
import http.client
import socket
from contextlib import closing
from io import BytesIO

import ifaddr
import pytest
from babel.messages.extract import extract

from companion.config.model import Phones
from companion.core.errors import Mistake
from companion.games import GAMES
from companion.web import files, network, server
from companion.web.check import check_home, check_public
from companion.web.files import Files

ROUTE_HEADER = "Iface Destination Gateway Flags RefCnt Use Metric Mask\n"


def fetch(served, path, method="GET", **headers):
    with closing(http.client.HTTPConnection("127.0.0.1", served.web.port, timeout=60)) as connection:
        connection.request(method, path, headers={name.replace("_", "-"): value for name, value in headers.items()})
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def faults(rig):
    return [str(fault) for fault in rig.tv().faults]


@pytest.fixture
def plug_in(monkeypatch, tmp_path):
    """Makes up this computer's interfaces. The server itself stays on loopback."""
    monkeypatch.setattr(server, "_bind", lambda config: socket.create_server(("127.0.0.1", 0)))
    monkeypatch.setattr(network, "ROUTES", tmp_path / "route")

    def set_to(addresses, routed=()):
        adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        rows = (f"{name} 00000000 0101A8C0 0003 0 0 {metric} 00000000\n" for metric, name in enumerate(routed))
        network.ROUTES.write_text(ROUTE_HEADER + "".join(rows))

    return set_to


@pytest.mark.parametrize(
    ("addresses", "routed", "expected"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"}, ["wlan0"], "192.168.1.20"),
        ({"tun0": "10.8.0.2", "wg0": "10.9.0.2", "eth0": "192.168.1.20"}, ["tun0", "eth0"], "192.168.1.20"),
        ({"office": "10.1.0.2", "wlan0": "192.168.1.20"}, ["office"], "192.168.1.20"),
        ({"eth0": "10.0.0.5", "wlan0": "192.168.1.20"}, ["wlan0"], "192.168.1.20"),
        ({"eth0": "169.254.3.4", "wlan0": "10.42.0.1"}, [], "10.42.0.1"),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.4"}, [], None),
        ({"br0": "192.168.1.20", "br-1f2e": "172.18.0.1"}, ["br0"], "192.168.1.20"),
        ({"lo": "127.0.0.1", "tailscale0": "100.101.2.3", "eth0": ("fe80::1", 0, 2)}, [], None),
    ],
)
def test_the_home_address_is_never_a_vpns_or_a_containers(plug_in, addresses, routed, expected):
    plug_in(addresses, routed)
    assert network.home_address() == expected
    assert check_home(Phones()).ok == (expected is not None)


@pytest.mark.parametrize("kernel_tells", [True, False])
def test_the_link_follows_the_network(plug_in, serve, opened, monkeypatch, kernel_tells):
    kernel, listener = (opened.enter_context(end) for end in socket.socketpair())
    listener.setblocking(False)
    monkeypatch.setattr(network, "_kernel_news", lambda: listener if kernel_tells else None)
    monkeypatch.setattr(network, "POLL_SECONDS", 0.01)
    plug_in({"lo": "127.0.0.1"})
    served = serve(config=Phones(port=0))
    assert served.do(faults) == ["Phones cannot join: there is no network."]
    assert served.do(lambda rig: rig.tv().invitation) is None
    with pytest.raises(Mistake, match="no network"):
        served.invitation(host=True)
    for address in ("192.168.1.20", "10.0.0.7"):
        served.do(lambda _, address=address: plug_in({"wlan0": address}))
        kernel.send(b"changed")
        served.until(lambda rig, address=address: f"{address}:{served.web.port}" in str(rig.tv().invitation))
        assert served.do(faults) == []
    served.do(lambda _: plug_in({"lo": "127.0.0.1"}))
    kernel.send(b"changed")
    served.until(lambda rig: rig.tv().invitation is None)


def test_the_config_overrules_the_address_that_is_found(plug_in, serve):
    plug_in({"wlan0": "192.168.1.20"})
    served = serve(config=Phones(port=0, address="table.local"))
    assert served.invitation().link.startswith(f"http://table.local:{served.web.port}/#")


def test_a_busy_port_is_a_fault_until_it_is_free(serve, monkeypatch):
    monkeypatch.setattr(server, "RETRY_SECONDS", 0.01)
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        served = serve(config=Phones(port=port, address="127.0.0.1"))
        assert served.do(faults) == [f"Phones cannot join: another program is using port {port}."]
        with pytest.raises(Mistake, match="another program"):
            served.invitation()
    served.until(lambda rig: not faults(rig))
    assert fetch(served, "/")[0] == 200


def test_phones_can_be_switched_off(serve):
    served = serve(config=None)
    assert served.web.port is None and served.do(faults) == []
    with pytest.raises(Mistake, match="switched off"):
        served.invitation()


def test_far_play_is_off_until_there_is_a_public_address(served):
    with pytest.raises(Mistake, match="public_url"):
        served.invitation(far=True)
    assert check_public(Phones()).ok


def test_files_come_packed_with_a_strict_policy_and_are_not_sent_twice(served):
    status, headers, body = fetch(served, "/", Accept_Encoding="gzip")
    assert status == 200 and gzip.decompress(body) == fetch(served, "/")[2]
    policy = headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
    assert fetch(served, "/", If_None_Match=headers["ETag"])[::2] == (304, b"")
    assert fetch(served, "/", "POST")[0] == 405
    assert fetch(served, "/art/duck.svg")[1]["Content-Security-Policy"] == "default-src 'none'"


def test_only_the_pages_own_files_are_served(served):
    paths = ["/static/../site.py", "/art/../../x.svg", "/art/%2e%2e/x.svg", "/games/quackville/rules.py", "/static/"]
    assert {fetch(served, path)[0] for path in [*paths, "/art/%00.svg", "/engine.sock", "/status"]} == {404}
    assert fetch(served, "/art/quackville/dairy.svg")[1]["Content-Type"] == "image/svg+xml"


def test_a_malformed_request_is_refused_and_not_logged(served, caplog):
    with socket.create_connection(("127.0.0.1", served.web.port), 60) as connection:
        connection.sendall(b"GET /\x00 secret\r\n\r\n")
        assert b" 400 " in connection.recv(100)
    assert "secret" not in caplog.text


def test_every_string_that_babel_extracts_is_sent_translated(monkeypatch):
    class Shouting:
        def gettext(self, english):
            return english + "!"

        def ngettext(self, one, many, count):
            return (one if count == 1 else many) + "!"

    monkeypatch.setattr(files, "catalogue", lambda language: Shouting())
    extracted = set()
    for script in files.STATIC.parents[1].rglob("*.js"):
        keywords, options = {"t": None, "plural": (1, 2)}, {"parse_template_string": True}
        for _, words, _, _ in extract("javascript", BytesIO(script.read_bytes()), keywords, options=options):
            extracted.add(words if isinstance(words, str) else "|".join(words))
    assert "Join" in extracted
    sent = Files(GAMES).words("de")
    assert set(sent) == extracted and sent["Join"] == "Join!"
    assert [sent["{n} earlier event|{n} earlier events"][count][-3:] for count in (1, 2)] == ["nt!", "ts!"]
