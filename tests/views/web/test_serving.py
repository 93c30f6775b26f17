"""The table's own door, and what a page is told."""

import re
import socket
from urllib.parse import urlsplit

import aiohttp
import ifaddr
import pytest

from host.dialogue.announcements import Status
from host.dialogue.inputs import Interrupt, ToggleMicrophone, Typed, Typing
from host.errors import HostError
from host.phrasing.phrasebook import Phrasebook
from host.views.web.feed import HISTORY
from host.views.web.listeners import USUAL_PORTS, likeliest_address, own_address
from host.views.web.sockets import MAX_MESSAGE_BYTES, MAX_PAGES
from host.views.web.view import WebView
from tests.support.snapshots import announce, noggin, nonchalant


def test_without_lan_there_is_one_door_on_loopback_and_no_code(visit):
    view = WebView(print, 0, False)
    screen = visit(view.url)
    assert urlsplit(view.url).hostname == "127.0.0.1"
    assert (view.phone_url, view.join_code) == (None, None)
    assert screen.connect()["invitation"] is None
    assert [screen.fetch(path).status for path in ("", "join", "static/qr.svg")] == [200, 404, 404]
    assert [Phrasebook().word(line).shown for line in view.welcome()] == [
        f"Open {view.url} to see the table."
    ]
    view.close()


def test_the_page_may_run_only_its_own_files(screen):
    policy = screen.fetch().headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'; script-src 'self'; style-src 'self';")
    assert "unsafe" not in policy


def test_the_typeface_is_served(screen):
    fonts = re.findall(r'url\("/(.*?\.ttf)"', screen.fetch("static/styles/base.css").content)
    assert [screen.fetch(font).status for font in fonts] == [200, 200]


@pytest.mark.parametrize(
    "path", ["static/..%2Ffeed.py", "static/%2e%2e/%2e%2e/wording.py", "feed.py"]
)
def test_nothing_else_in_the_package_is_served(screen, path):
    assert screen.fetch(path).status == 404


def test_other_host_names_are_refused(served, screen):
    port = urlsplit(served.view.url).port
    hosts = [f"localhost:{port}", f"evil.example:{port}", "127.0.0.1", f"127.0.0.1:{port}.example"]
    assert [screen.fetch(headers={"Host": host}).status for host in hosts] == [200, 403, 403, 403]


@pytest.mark.parametrize("origin", ["http://evil.example", "null", "http://127.0.0.1"])
def test_other_origins_cannot_connect(screen, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        screen.connect(origin=origin)


def test_a_busy_or_impossible_port_is_named(served):
    port = urlsplit(served.view.url).port
    with pytest.raises(HostError, match=rf"port {port} \(another program is using it\)"):
        WebView(print, port, False)
    with pytest.raises(HostError, match="no port 70000"):
        WebView(print, 70_000, False)


def test_a_malformed_request_prints_nothing(served, screen, capfd, caplog):
    with socket.create_connection(("127.0.0.1", urlsplit(served.view.url).port)) as connection:
        connection.sendall(b"\x16\x03\x01 nonsense\r\n\r\n")
        assert b" 400 " in connection.recv(100)
    assert screen.fetch().status == 200
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("request_", "posted"),
    [
        (["say", "Ada, album"], Typed("Ada, album")),
        (["say", "a\x1b[2J\ud800b"], Typed("a [2J b")),
        (["press", "pass"], Typed("host, pass")),
        (["command", "undo"], Typed("host, undo")),
        (["command", "letters"], Typed("host, letters")),
        (["buzz", "Ben"], Typed("Ben", seat="Ben")),
        (["press", "add a bot"], Typed("host, add another bot")),
        (["typing", True], Typing(first=True)),
        (["hush"], Interrupt()),
        (["microphone"], ToggleMicrophone()),
    ],
)
def test_what_a_page_can_send(served, screen, request_, posted):
    screen.send(*request_)
    assert served.next_posted() == posted


def test_nonsense_is_refused_and_the_page_carries_on(served, screen):
    for text in ("", "{", "null", "[" * 4000, '["say", "hello"]', '{"request": 3}'):
        screen.send_raw(text)
        assert "not sent" in screen.until("private")["text"]
    for request in ([], ["say", 3], ["command", "x"], ["say", " "], ["buzz", "Cy"], ["sit", "Ada"]):
        assert screen.refusal(*request)
    screen.send("say", "pass")
    assert served.next_posted() == Typed("pass")


def test_an_oversized_message_ends_the_connection(served, screen):
    screen.send("say", "a" * MAX_MESSAGE_BYTES)
    assert screen.until("said") is None
    assert served.posted.empty()


def test_a_flood_is_held_back_and_shuts_nobody_else_out(served, screen, phone):
    flooder = phone("Ada")
    refusals = [flooder.refusal("hush") for _ in range(200)]
    assert any("too much at once" in refusal for refusal in filter(None, refusals))
    screen.send("say", "pass")
    assert len(list(iter(served.next_posted, Typed("pass")))) < 200


def test_only_so_many_pages_are_served(served, visit):
    for _ in range(MAX_PAGES):
        visit(served.view.url).connect()
    with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
        visit(served.view.url).connect()


def test_a_late_page_gets_the_state_the_clock_and_a_bounded_history(served, visit):
    for number in range(HISTORY * 2):
        served.view.show(announce(f"Line {number}.", nonchalant(round=number)))
    served.view.status(Status(listening=True, seconds_left=12, clock_running=False))
    hello = visit(served.view.url).connect()
    assert [entry["text"] for entry in hello["history"]] == [
        f"Line {number}." for number in range(HISTORY, HISTORY * 2)
    ]
    assert hello["table"]["state"]["round"] == HISTORY * 2 - 1
    assert hello["status"] == {"type": "status", "listening": True, "running": False, "seconds": 12}


def test_a_status_that_is_no_news_is_not_sent(served, screen):
    for seconds in (30, 30, 30, 45, 45, None, None):
        served.view.status(Status(seconds_left=seconds))
    served.view.show(announce("Done.", noggin()))
    screen.until("said")
    assert [got["seconds"] for got in screen.received if got["type"] == "status"] == [30, 45, None]


def test_the_last_words_arrive_before_the_page_is_closed(served, screen):
    served.view.show(announce("Goodbye.", noggin()))
    served.view.close()
    assert screen.until("said")["text"] == "Goodbye."


def test_the_machine_s_address_is_read_from_its_adapters(monkeypatch):
    addresses = [ifaddr.IP(("fe80::1", 0, 2), 64, "wlan0"), ifaddr.IP("192.168.1.9", 24, "wlan0")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("w", "wlan0", addresses)])
    assert own_address() == "192.168.1.9"


def test_the_address_for_phones_is_on_a_real_home_network():
    adapters = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("tun0", "10.8.0.2")]
    assert likeliest_address([*adapters, ("wlan0", "172.20.10.3")]) == "172.20.10.3"
    assert likeliest_address([("eth0", "10.0.0.4"), ("wlan0", "192.168.1.9")]) == "192.168.1.9"
    assert likeliest_address([*adapters, ("wlan0", "100.64.0.5")]) == "100.64.0.5"
    with pytest.raises(HostError, match="not on a local network"):
        likeliest_address([("lo", "127.0.0.1"), ("eth0", "11.22.33.44"), ("en5", "169.254.3.3")])


def test_the_default_route_is_preferred_unless_it_is_a_vpn_s():
    adapters = [("dummy0", "192.168.56.1"), ("wlan0", "10.0.0.4"), ("ProtonVPN", "10.2.0.2")]
    assert likeliest_address(adapters, default_route="10.0.0.4") == "10.0.0.4"
    assert likeliest_address(adapters[1:], default_route="10.2.0.2") == "10.0.0.4"


def test_an_address_can_be_chosen_from_the_machine_s_own(monkeypatch):
    addresses = [ifaddr.IP(one, 24, "eth0") for one in ("192.168.1.9", "10.0.0.4", "11.22.33.44")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("e", "eth0", addresses)])
    assert own_address("10.0.0.4") == "10.0.0.4"
    with pytest.raises(HostError, match=r"choose from 192.168.1.9, 10.0.0.4\.$"):
        own_address("11.22.33.44")


def test_the_address_is_the_same_each_time_and_a_second_host_gets_the_next():
    first, second = WebView(print, None), WebView(print, None)
    first.close()
    again = WebView(print, None)
    second.close()
    again.close()
    assert again.url == first.url != second.url
    assert urlsplit(first.url).port in USUAL_PORTS
