"""A round in which everything happens: a brawl beside a chicken, and a fox that chases one."""

from tests.support.playing import NAMES

CARDS = ["red_fox", "red_fox", "red_chicken", "blue_fox", "blue_chicken"]
SPARE = ["green_fox", "yellow_chicken", "black_fox", "purple_chicken", "green_chicken"]
START = {
    "round": 5,
    "hands": [list(hand) for hand in zip(CARDS, SPARE, strict=True)],
    "troughs": {"red": [3, 1], "yellow": [1], "green": [2, 2, 1, 1, 3], "blue": [2, 1, 1], "black": [2]},
    "eaten": [[1, 2], [3], [], [1, 1, 2], [2]],
}
PLAYS = [f"play {seat} {card}" for seat, card in enumerate(CARDS)]


def beats(rig):
    """Plays that round's last card on the box, and yields the TV's screen for each beat."""
    rig.start("hick_hack", NAMES[:5], start=START, actions=PLAYS[:-1])
    rig.wait_for_prompt()
    rig.choose("look 4", PLAYS[-1])
    serial = None
    while rig.screen().asking is None:
        screen = rig.tv()
        if screen.play.beat and screen.play.beat.serial != serial:
            serial = screen.play.beat.serial
            yield screen
        rig.clock.advance(0.2)
