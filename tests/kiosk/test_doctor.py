import pytest

from companion.cli import main
from companion.config.model import Config, Oled
from companion.devices import board
from companion.doctor import computer, house, pi
from companion.rehearsal.rig import Rig
from companion.wifi.nmcli import NetworkManager
from tests.house.network_manager import FakeNmcli


def put(root, name, content=b""):
    (root / name).parent.mkdir(parents=True, exist_ok=True)
    (root / name).write_bytes(content)


def test_the_command_checks_every_part_and_fails_only_for_a_fault(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    config = tmp_path / "config.yaml"
    config.write_text("pads: none\nphones: {address: 127.0.0.1}\n")
    assert main(["doctor", "--data", str(tmp_path / "data"), "--config", str(config)]) == 0
    said = capsys.readouterr().out
    for part in (
        "MockFactory",
        "groups",
        "I2C",
        "video",
        "sound",
        "network",
        "disk",
        "under-voltage",
        "journal",
        "pads",
    ):
        assert part in said
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("answering", "state", "words"),
    [({0x3C}, "ok", "0x3C"), ({0x3D}, "fault", "address: 0x3D"), (set(), "fault", "wires")],
)
def test_the_oled_is_looked_for_at_both_addresses(tmp_path, answering, state, words):
    assert "./install" in pi.oled_address(tmp_path, Oled()).mend
    put(tmp_path, "dev/i2c-1")
    finding = pi.oled_address(tmp_path, Oled(), lambda device, address: address in answering)
    assert finding.state == state
    assert words in finding.found + finding.mend


@pytest.mark.parametrize(("hertz", "state"), [(100_000, "note"), (400_000, "ok")])
def test_a_slow_bus_is_noticed(tmp_path, hertz, state):
    put(tmp_path, "sys/bus/i2c/devices/i2c-1/of_node/clock-frequency", hertz.to_bytes(4, "big"))
    assert pi.i2c_speed(tmp_path, Oled()).state == state


@pytest.mark.parametrize(
    ("alarm", "throttled", "state"),
    [(b"0\n", "throttled=0x0\n", "ok"), (b"1\n", "", "fault"), (b"0\n", "throttled=0x50000\n", "fault")],
)
def test_under_voltage_now_or_since_boot(tmp_path, alarm, throttled, state):
    put(tmp_path, "sys/class/hwmon/hwmon1/name", b"rpi_volt\n")
    put(tmp_path, "sys/class/hwmon/hwmon1/in0_lcrit_alarm", alarm)
    assert pi.power(tmp_path, throttled).state == state


def test_missing_groups_are_named_in_the_mend():
    assert "usermod -aG i2c,render " in pi.groups(set(pi.GROUPS) - {"i2c", "render"}).mend
    assert pi.groups(pi.GROUPS).state == "ok"


def test_video_needs_a_driver_libraries_and_a_tv(tmp_path, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    assert "vc4-kms-v3d" in computer.video(tmp_path).mend
    put(tmp_path, "dev/dri/card1")
    assert "libgbm1" in computer.video(tmp_path, lambda name: None).mend
    put(tmp_path, "sys/class/drm/card1-HDMI-A-1/status", b"disconnected\n")
    assert "no TV" in computer.video(tmp_path, str).found
    put(tmp_path, "sys/class/drm/card1-HDMI-A-2/status", b"connected\n")
    assert computer.video(tmp_path, str).state == "ok"


def test_no_sound_device_is_no_fault(tmp_path):
    put(tmp_path, "proc/asound/cards", b"--- no soundcards ---\n")
    assert computer.sound(tmp_path, None).state == "note"


def test_a_damaged_journal_is_reported_and_left_alone(tmp_path):
    Rig(tmp_path).close()
    assert computer.journal(tmp_path).state == "ok"
    database = max(tmp_path.iterdir(), key=lambda path: path.stat().st_size)
    database.write_bytes(b"rubbish" * 1000)
    assert computer.journal(tmp_path).state == "fault"
    assert database.read_bytes() == b"rubbish" * 1000


def test_the_sound_card_is_named_and_follows_the_tv_or_the_setting(tmp_path):
    put(tmp_path, "proc/asound/cards", b" 0 [Headphones     ]: x\n 1 [vc4hdmi0       ]: x\n 2 [vc4hdmi1       ]: x\n")
    assert computer.sound(tmp_path, None)[1:3] == ("note", "No TV is connected, so it plays on Headphones.")
    put(tmp_path, "sys/class/drm/card1-HDMI-A-2/status", b"connected\n")
    assert computer.sound(tmp_path, None)[1:3] == ("ok", "It plays on vc4hdmi1, the socket that has the TV.")
    assert "on Headphones" in computer.sound(tmp_path, "headphones").found
    misspelt = computer.sound(tmp_path, "USB")
    assert misspelt.state == "fault"
    assert "Headphones, vc4hdmi0, vc4hdmi1" in misspelt.mend


def test_a_missing_group_is_not_blamed_on_lgpio(tmp_path, monkeypatch):
    put(tmp_path, "gpiochip0")
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    monkeypatch.setattr(board, "DEVICES", tmp_path)
    monkeypatch.setattr("os.access", lambda path, mode: False)
    finding = pi.pin_library(held={"video"})
    assert "usermod -aG gpio " in finding.mend
    assert "lgpio" not in finding.found + finding.mend


def test_an_spi_oled_needs_its_group_and_device_and_no_i2c(tmp_path):
    oled = Oled(interface="spi")
    assert "usermod -aG spi " in pi.groups(pi.GROUPS, oled).mend
    assert ["dtparam=spi=on" in finding.mend for finding in pi.oled_bus(tmp_path, oled)] == [True]
    put(tmp_path, "dev/spidev0.0")
    assert [finding.state for finding in pi.oled_bus(tmp_path, oled)] == ["ok"]


def test_a_taken_pin_is_a_fault(tmp_path):
    put(tmp_path, "boot/firmware/config.txt", b"dtoverlay=vc4-kms-v3d\n")
    assert [finding.state for finding in pi.boot_files(tmp_path, Config())] == ["ok"]
    put(tmp_path, "boot/firmware/config.txt", b"dtoverlay=vc4-kms-v3d\ndtoverlay=gpio-ir,gpio_pin=17\n")
    [finding] = pi.boot_files(tmp_path, Config())
    assert finding.state == "fault"
    assert "GPIO17" in finding.found


def test_missing_fonts_are_named_by_script():
    assert "in Hebrew are" in computer.fonts(lambda letter: None if letter == "נ" else letter).found
    assert computer.fonts(str).state == "ok"


def test_wifi_needs_a_radio_a_country_and_no_power_saving(tmp_path, monkeypatch):
    monkeypatch.setattr("shutil.which", str)
    assert "no Wi-Fi radio" in house.wifi(tmp_path).found
    put(tmp_path, "sys/class/net/wlan0/wireless")
    put(tmp_path, "sys/class/rfkill/rfkill0/type", b"wlan\n")
    put(tmp_path, "sys/class/rfkill/rfkill0/soft", b"1\n")
    assert "do_wifi_country" in house.wifi(tmp_path).mend
    put(tmp_path, "sys/class/rfkill/rfkill0/soft", b"0\n")
    assert "Power saving" in house.wifi(tmp_path).found
    put(tmp_path, "etc/NetworkManager/conf.d/companion.conf", b"[connection]\n")
    assert house.wifi(tmp_path).state == "ok"


def test_the_causes_that_only_hardware_can_confirm_are_named(tmp_path, monkeypatch):
    manager = NetworkManager(FakeNmcli())
    assert house.router(manager)[0].found == "It has joined none. These offer WPA3: Grandma."
    manager.start_hotspot()
    assert "mobile data" in house.router(manager)[0].found
    put(tmp_path, "dev/cec0")
    monkeypatch.setenv("PATH", str(tmp_path))
    for address, state in (("f.f.f.f", "note"), ("1.0.0.0", "ok")):
        put(tmp_path, "cec-ctl", f"#!/bin/sh\necho 'Physical Address : {address}'\n".encode())
        (tmp_path / "cec-ctl").chmod(0o755)
        assert house.tv_remote(tmp_path).state == state


def test_a_voice_that_cannot_speak_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr("shutil.which", str)
    put(tmp_path, "bin/python", b'#!/bin/sh\ngrep -q whole "$4"\n')
    (tmp_path / "bin/python").chmod(0o755)
    for content, mend in ((b"who", "Run: ./install --voice"), (b"whole", "")):
        put(tmp_path, "en_US-ljspeech-medium.onnx", content)
        assert computer.voice(tmp_path).mend == mend


def test_gamepads_are_told_from_keyboards(tmp_path):
    listed = 'N: Name="Keys"\nH: Handlers=kbd event0\n\nN: Name="USB\x1b Pad"\nP: Phys=\nH: Handlers=event1 js0\n'
    put(tmp_path, "proc/bus/input/devices", listed.encode())
    assert house.gamepads(tmp_path).found == "USB Pad."
