"""Short ways to work the pad in tests."""

from companion.core.ports import BOX
from companion.core.tableau import Grid


def part(screen, kind):
    return next((each for each in screen.play.tableau if isinstance(each, kind)), None)


def sheet(screen):
    return [[cell.text for cell in row.cells] for row in part(screen, Grid).rows]


def gather(rig, *names):
    for name in names:
        rig.controller.run(lambda name=name: rig.table.company.add_person(rig.person(name)))


def write(rig, text, device=BOX):
    rig.controller.write(device, rig.screen(device).asking.ticket, text)


def name_a_game(rig, title):
    rig.choose("start", "score_pad", "name")
    write(rig, title)


def write_key(rig, device=BOX):
    return next(key for key in rig.keys(device) if key.startswith("write"))


def dial(rig, *numbers):
    for number in numbers:
        rig.choose(write_key(rig), str(number))


def type_score(rig, device, text):
    assert rig.answer(device, write_key(rig, device))
    write(rig, text, device)


def finish(rig):
    rig.choose(*(["finish"] if "finish" in rig.keys() else ["more", "finish"]), "finish")
