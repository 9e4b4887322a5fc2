from companion.core.tableau import NO_FACE


def tray(rig):
    rig.choose("animal frog", "start", "tray")
    return rig


def faces(rig):
    return [piece.die for piece in rig.tv().play.tableau[0].pieces]


def tally(rig):
    return rig.tv().play.tableau[1].counts


def test_the_tray_needs_no_set_up_and_keeps_a_tally_for_each_kind_of_throw(rig):
    tray(rig)
    totals = []
    for _ in range(30):
        rig.press("roll")
        totals.append(sum(faces(rig)))
    expected = tuple((total, totals.count(total)) for total in range(2, 13))
    assert tally(rig) == expected
    rig.choose("count", "1", "roll", "count", "2", "back", "tray")
    assert tally(rig) == expected
    rig.choose("clear")
    assert not any(times for _, times in tally(rig))


def test_held_dice_stay_and_only_whole_throws_are_tallied(rig):
    tray(rig).choose("count", "8", "sides", "type", "1", "7", "done", "roll")
    first = faces(rig)
    rig.choose("hold 2", "hold 8")
    rig.press("roll")
    assert [piece.die for piece in rig.tv().play.tableau_before[0].pieces] == [
        NO_FACE,
        first[1],
        *[NO_FACE] * 5,
        first[7],
    ]
    assert faces(rig) != first and (faces(rig)[1], faces(rig)[7]) == (first[1], first[7])
    assert tally(rig) == ((sum(first), 1),)


def test_the_total_is_told_only_when_the_dice_lie(rig):
    tray(rig).press("roll")
    assert str(rig.tv().headline) == "Dice tray"
    rig.clock.advance(1.1)
    assert str(rig.tv().headline) == f"It is {sum(faces(rig))}!"
