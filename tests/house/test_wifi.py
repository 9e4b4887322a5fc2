import pytest

from companion.core.controls import Letter, Press
from companion.core.panels import Invitation
from companion.core.ports import BOX
from companion.rehearsal.rig import Rig
from companion.storage import at_once
from companion.wifi.nmcli import NetworkManager, run_nmcli
from companion.wifi.radio import Radio, Surroundings
from tests.house.network_manager import AIR, FakeNmcli
from tests.support.table import ANN, BEN, open_menu, quackville, title


@pytest.fixture
def nmcli():
    return FakeNmcli()


def fit_radio(rig, run, is_online=lambda: False):
    around = Surroundings(is_online, lambda: ANN in rig.table.owners.connected, rig.controller.run)
    rig.table.machine.radio = Radio(NetworkManager(run), rig.clock, at_once, around)
    rig.controller.run()


@pytest.fixture
def rig(nmcli, tmp_path):
    rig = Rig(tmp_path)
    fit_radio(rig, nmcli, lambda: nmcli.active is not None)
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
    type_password(rig, "Grandma", "not the one")
    assert str(rig.screen().asking.panel.body) == "The password was not accepted."
    assert (nmcli.network, len(nmcli.profiles)) == ("Café", 1)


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
