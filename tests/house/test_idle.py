from companion.rehearsal.rig import Rig
from companion.table.machine import Machine
from tests.support.table import open_menu


def test_it_never_switches_itself_off_unless_asked_to_and_then_only_when_idle():
    orders = []
    rig = Rig(machine=Machine(power=orders.append))
    rig.clock.advance(100_000)
    rig.press("right")
    open_menu(rig, "settings", "switch_off_minutes", "30")
    rig.clock.advance(1700)
    rig.press("right")
    rig.clock.advance(1700)
    assert orders == []
    rig.clock.advance(120)
    assert orders == ["off"]
