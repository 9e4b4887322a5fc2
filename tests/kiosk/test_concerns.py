"""Boot files as owners have them."""

import re

import pytest

from companion.config.model import Config, Oled
from companion.kiosk.concerns import concerns
from companion.kiosk.system import System

README = """
Name:   rare-hat
Info:   A board that we have never heard of
Load:   dtoverlay=rare-hat,<param>=<val>
Params: speed                   Bus speed (default 17)
        int_pin                 The GPIO for its interrupt
                                (default "25")


Name:   other-hat
Params: gpiopin                 (default 5)
"""


def found(root, config_txt, config=None, **files):
    files = {"config.txt": f"dtoverlay=vc4-kms-v3d\n{config_txt}", "overlays/README": README, **files}
    for name, text in files.items():
        (root / "boot/firmware" / name).parent.mkdir(parents=True, exist_ok=True)
        (root / "boot/firmware" / name).write_text(text)
    return [concern.found for concern in concerns(System(root), config or Config())]


def pins(said):
    return [int(re.match(r"GPIO(\d+)", line)[1]) for line in said]


def test_a_taken_pin_is_named_with_our_use_and_the_line(tmp_path):
    assert found(tmp_path, "dtoverlay=gpio-shutdown\ndtoverlay=gpio-poweroff,gpiopin=26\n") == [
        "GPIO3 is the table's oled.bus, but is taken by /boot/firmware/config.txt, line 2: dtoverlay=gpio-shutdown",
        "GPIO26 is the table's menu, but is taken by /boot/firmware/config.txt, line 3: "
        "dtoverlay=gpio-poweroff,gpiopin=26",
    ]


@pytest.mark.parametrize(
    ("text", "taken"),
    [
        ("dtoverlay=gpio-shutdown,gpio_pin=21,active_low=1,debounce=5", []),
        ("dtoverlay=gpio-shutdown:gpio_pin=5\r\n", [5]),
        ("dtoverlay=gpio-fan,temp=55000", [12]),
        ("dtoverlay=gpio-fan\ndtparam=gpiopin=14", []),
        ("dtoverlay=gpio-key,gpio=22,keycode=17,gpio_pull=2", [22]),
        ("dtoverlay=rotary-encoder,pin_a=23,relative_axis=1", [23, 17]),
        ("dtoverlay=pwm-2chan,pin=12,func=4,pin2=13,func2=4", [12, 13]),
        ("dtoverlay=i2c-gpio,bus=3,i2c_gpio_delay_us=2", [23, 24]),
        ("dtoverlay=spi1-2cs", [17]),
        ("dtoverlay=audremap", [12, 13]),
        ("dtoverlay=audremap,pins_18_19", []),
        ("dtoverlay=w1-gpio-pi5,gpiopin=6", [6]),
        ("dtoverlay=rare-hat", [25]),
        ("dtoverlay=rare-hat,int_pin=16", []),
        ("dtoverlay=unheard-of,reset_pin=27", [27]),
        ("dtparam=act_led_gpio=13", [13]),
        ("gpio=4-6,21=op,dh", [5, 6]),
        ("gpio=17=ip,pu", []),
        ("dtparam=i2c_arm=on,spi=on\nenable_uart=1\ndtoverlay=i2c-rtc,ds3231", []),
        ("#dtoverlay=gpio-fan\n  # dtoverlay=gpio-fan", []),
        ("[none]\ndtoverlay=gpio-fan\n[cm4]\ndtoverlay=gpio-key\n[all]\ndtoverlay=gpio-poweroff", [26]),
        ("dtoverlay=\ngpio=\ndtparam=\ninclude config.txt.gone\n=", []),
    ],
)
def test_every_way_to_take_a_pin(tmp_path, text, taken):
    assert pins(found(tmp_path, text)) == taken


def test_a_bus_is_shared_with_the_oled_but_not_with_a_button(tmp_path):
    spi = Config(oled=Oled(interface="spi"))
    assert found(tmp_path, "dtparam=spi=on", spi) == []
    assert pins(found(tmp_path, "dtparam=spi=on\nenable_uart=1", Config(roll=7, back=14))) == [7, 14]
    assert found(tmp_path, "dtparam=spi=on\ndtparam=spi=off", Config(roll=7)) == []


def test_included_files_count_and_other_models_do_not(tmp_path):
    (tmp_path / "proc/device-tree").mkdir(parents=True)
    (tmp_path / "proc/device-tree/model").write_text("Raspberry Pi 4 Model B Rev 1.4\0")
    extra = "[pi5]\ndtoverlay=gpio-fan\n[pi4]\ndtoverlay=gpio-poweroff\n"
    [said] = found(tmp_path, "include extra.txt", **{"extra.txt": extra})
    assert "extra.txt, line 4" in said


def test_a_file_that_includes_itself_ends(tmp_path):
    assert found(tmp_path, "include config.txt") == []


@pytest.mark.parametrize("text", ["", "#dtoverlay=vc4-kms-v3d", "dtoverlay=vc4-fkms-v3d"])
def test_the_tv_needs_its_driver(tmp_path, text):
    [said] = found(tmp_path, "", **{"config.txt": text})
    assert "TV needs the driver vc4-kms-v3d" in said


def test_the_overlay_loses_saves(tmp_path):
    assert found(tmp_path, "", **{"cmdline.txt": "overlayroot=disabled rootwait"}) == []
    [said] = found(tmp_path, "", **{"cmdline.txt": "overlayroot=tmpfs console=tty1 rootwait"})
    assert "saves are lost at power-off" in said
