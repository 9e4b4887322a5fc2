import pytest

from companion.core.controls import Letter, Press
from companion.core.panels import Invitation
from companion.core.ports import BOX
from companion.rehearsal.rig import Rig
from companion.storage import at_once
from companion.wifi.networks import Network, heard, listed
from companion.wifi.nmcli import NetworkManager, run_nmcli
from companion.wifi.radio import Radio, Surroundings
from tests.house.network_manager import AIR, FakeNmcli
from tests.support.table import ANN, BEN, open_menu, quackville, title


@pytest.fixture
def nmcli():
    return FakeNmcli()


def fit_radio(rig, run, is_online=lambda: False):
    around = Surroundings(is_online, lambda: ANN in rig.table.owners.connected, rig.controller.run)
    rig.table.machine.radio = Radio(NetworkManager(run, getattr(run, "sleep", None)), rig.clock, at_once, around)
    rig.controller.run()


@pytest.fixture
def rig(nmcli, tmp_path):
    rig = Rig(tmp_path)
    fit_radio(rig, nmcli, lambda: nmcli.network is not None)
    yield rig
    rig.close()


def type_password(rig, network, password):
    rig.choose(f"network {network}")
    for letter in password:
        rig.controller.signal(BOX, Letter(letter))
    rig.press("push")


def test_with_no_network_the_lobby_offers_wifi_and_a_typed_password_joins_it(rig, nmcli, tmp_path, caplog):
    rig.choose("wifi")
    assert rig.keys() == ["back", *(f"network {name}" for name in AIR), "hidden", "hotspot"]
    assert not rig.screen().asking.prompt.path("network Office")[0].enabled
    type_password(rig, "Pond: 2.4", password := AIR["Pond: 2.4"][1])
    assert (title(rig), nmcli.network, nmcli.profiles[nmcli.active]["autoconnect"]) == (
        "Wi-Fi: Pond: 2.4",
        "Pond: 2.4",
        "yes",
    )
    kept = b"".join(path.read_bytes() for path in tmp_path.iterdir() if path.is_file())
    assert password[:6] not in repr(nmcli.commands) + caplog.text and password.encode() not in kept


def test_a_password_is_spelled_on_one_knob(rig, nmcli):
    rig.choose("wifi", "network Grandma", *(f"letter {letter}" for letter in "biscuit"), "done")
    assert str(rig.tv().news) == "A Wi-Fi password has 8 to 63 letters."
    rig.choose("letter s", "done")
    assert nmcli.network == "Grandma"


def test_a_wrong_password_says_so_and_keeps_the_old_network(rig, nmcli):
    rig.choose("wifi", "network Café", "yes")
    type_password(rig, "Pond: 2.4", "not the one")
    assert str(rig.screen().asking.panel.body) == "The password was not accepted."
    assert (nmcli.network, len(nmcli.profiles)) == ("Café", 1)


@pytest.mark.parametrize("kind", ["WPA2 WPA3", "WPA3"])
def test_a_router_with_wpa3_is_named_as_the_cause_and_not_the_password(rig, nmcli, kind):
    nmcli.air["Grandma"], nmcli.wpa3_works = (kind, "biscuits"), False
    rig.choose("wifi")
    type_password(rig, "Grandma", "biscuits")
    assert "Set the router to WPA2 only" in str(rig.screen().asking.panel.body)


@pytest.mark.parametrize(("slowness", "asks_after"), [(45, 0), (100, 0), (45, 35)])
def test_a_slow_connection_is_waited_for(rig, nmcli, slowness, asks_after):
    nmcli.slowness, nmcli.asks_after = slowness, asks_after
    rig.choose("wifi")
    type_password(rig, "Grandma", "biscuits")
    assert (title(rig), nmcli.network) == ("Wi-Fi: Grandma", "Grandma")


def test_one_that_never_comes_is_given_up(rig, nmcli):
    nmcli.slowness = 10_000
    rig.choose("wifi")
    type_password(rig, "Pond: 2.4", AIR["Pond: 2.4"][1])
    assert (str(rig.screen().asking.panel.body), nmcli.profiles) == ("The network did not answer.", {})


def test_the_hotspot_waits_for_a_radio_that_is_connecting_but_not_for_ever(rig, nmcli):
    nmcli.connecting_for = 0
    rig.clock.advance(170)
    assert nmcli.active is None
    rig.clock.advance(30)
    assert nmcli.active == "hotspot"


NAMES = [
    *((name, "utf-8") for name in ("Nest 👨‍👩‍👧", "Pond 🪿", "Am\xa0Teich", "池\u3000の家", " a:b\\c ", "--help")),
    *((name, "latin-1") for name in ("Café", "Größe", "Müller & Söhne")),
    *((name, "gb2312") for name in ("我的家", "家", "TP-LINK_客厅")),
    ("わが家", "shift_jis"),
]


@pytest.mark.parametrize(("name", "encoding"), NAMES)
def test_a_network_is_listed_and_joined_whatever_its_name(rig, nmcli, name, encoding):
    ssid = name.encode(encoding).decode(errors="surrogateescape")
    nmcli.air = {ssid: ("", "")}
    rig.choose("wifi")
    choice = rig.screen().asking.prompt.choices[1]
    rig.choose(choice.key, "yes")
    assert (str(choice.label), nmcli.network, title(rig)) == (name, ssid, f"Wi-Fi: {name}")


def test_every_network_has_a_line_of_its_own_with_no_control_sign_in_it(rig, nmcli):
    odd = ["a\nb", "a\x1bb", "a\u2028b", "Café", "Caf\udce9", "\udc81\udcff", "  ", "zero\0byte"]
    nmcli.air = dict.fromkeys([*odd, *(f"Flat {number}" for number in range(30))], ("", ""))
    rig.choose("wifi")
    choices = [choice for choice in rig.screen().asking.prompt.choices if choice.group == "networks"]
    assert len({choice.key for choice in choices}) == 38
    assert all(str(choice.label).isprintable() and str(choice.label).strip() for choice in choices)
    assert [str(choice.label) for choice in choices if not choice.enabled] == ["zero\ufffdbyte"]


@pytest.mark.parametrize(("kind", "way"), [("OWE", "owe"), ("OWE-TM", None), ("", None)])
def test_enhanced_open_needs_no_password_and_is_encrypted(rig, nmcli, kind, way):
    nmcli.air = {"Library": (kind, "")}
    rig.choose("wifi", "network Library", "yes")
    assert nmcli.profiles[nmcli.active].get("wifi-sec.key-mgmt") == way


def test_access_points_of_one_name_are_joined_in_the_way_most_likely_to_work():
    points = [heard(b"Pond", "WPA3", 90), heard(b"Pond", "WPA2", 40), heard(b"Lab", "WPA-EAP-SUITE-B-192", 50)]
    assert listed(points) == [Network(b"Pond", "wpa-psk", 90, offers_wpa3=True), Network(b"Lab", "unsupported", 50)]


def test_nmcli_is_asked_in_english_and_given_a_name_byte_for_byte(monkeypatch, tmp_path):
    (tmp_path / "nmcli").write_text('#!/bin/sh\nprintf %s "$1" >"$2"\necho "${LANGUAGE:-$LC_ALL}"\n')
    (tmp_path / "nmcli").chmod(0o755)
    for name, value in {"PATH": str(tmp_path), "LANGUAGE": "de", "LC_ALL": "de_DE.UTF-8"}.items():
        monkeypatch.setenv(name, value)
    assert run_nmcli(["Caf\udce9", str(tmp_path / "name")], "") == (0, "C.UTF-8\n", "")
    assert (tmp_path / "name").read_bytes() == b"Caf\xe9"


def test_only_a_host_in_the_room_is_offered_it_and_can_type_on_the_phone(rig, nmcli):
    for device, far in ((ANN, False), (BEN, True)):
        rig.controller.connect(device, far)
        rig.controller.signal(device, Press("menu", True))
        assert "wifi" not in rig.keys(device)
        rig.controller.grant_host(device)
    assert not {"wifi", "backup"} & set(rig.keys(BEN))
    assert rig.answer(ANN, "wifi") and rig.answer(ANN, "network Grandma")
    rig.controller.write(ANN, rig.screen(ANN).asking.ticket, "biscuits")
    assert nmcli.network == "Grandma"


def test_with_no_known_network_a_hotspot_opens_and_only_hosts_are_shown_how_to_join(rig, nmcli):
    rig.clock.advance(40)
    assert nmcli.active is None
    rig.clock.advance(20)
    rig.controller.invite(Invitation("http://10.42.0.1:8642/#key", "10.42.0.1:8642", "123456"), None, lambda: None)
    shown, profile = rig.tv().invitation, nmcli.profiles["hotspot"]
    assert shown.network_link == f"WIFI:T:WPA;S:{profile['ssid']};P:{profile['psk']};;"
    assert len(shown.password) == 10 and shown.password not in repr(nmcli.commands)
    rig.join(BEN, "Ben")
    assert shown.password not in repr(rig.screen(BEN))
    rig.clock.advance(3000)
    assert nmcli.active == "hotspot", "there is no other network to go back to"


def test_the_hotspot_is_on_a_channel_that_every_country_allows(nmcli):
    NetworkManager(nmcli).start_hotspot()
    profile = nmcli.profiles["hotspot"]
    assert profile["wifi.band"] == "bg" and 1 <= int(profile["wifi.channel"]) <= 11


def test_the_hotspots_password_is_shown_even_if_nmcli_leaves_it_out(nmcli):
    def forgetful(arguments, stdin):
        status, output, complaint = nmcli(arguments, stdin)
        return status, output.splitlines()[0] + "\n\n" if "--show-secrets" in arguments else output, complaint

    manager = NetworkManager(forgetful)
    manager.start_hotspot()
    assert manager.running_hotspot().password == nmcli.profiles["hotspot"]["psk"] != ""


def test_an_unused_hotspot_makes_way_for_a_router_that_was_only_slow_and_keeps_its_password(rig, nmcli):
    rig.choose("wifi", "network Café", "yes")
    nmcli.active = None
    rig.clock.advance(70)
    password = rig.table.machine.radio.hotspot.password
    rig.controller.connect(ANN)
    rig.clock.advance(1000)
    assert nmcli.active == "hotspot"
    rig.controller.disconnect(ANN)
    rig.clock.advance(320)
    assert nmcli.active is None
    rig.clock.advance(60)
    assert rig.table.machine.radio.hotspot.password == password


def test_a_missing_network_manager_is_said_in_the_menu_and_disturbs_no_game(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    rig = Rig()
    fit_radio(rig, run_nmcli)
    quackville(rig)
    rig.clock.advance(200)
    assert (rig.keys(), rig.tv().faults) == (["roll 1"], ())
    open_menu(rig, "wifi")
    assert str(rig.screen().asking.panel.heading) == "That did not work"
