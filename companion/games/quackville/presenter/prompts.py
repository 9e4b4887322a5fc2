"""What a player is asked about the dice: to roll, or to keep a throw."""

from msgspec.structs import replace

from companion.core.prompt import Choice, Prompt
from companion.core.text import Text, msg, plural
from companion.games.quackville.presenter.words import coins
from companion.games.quackville.rules.cards import picture
from companion.games.quackville.rules.odds import expected_gain, rounded
from companion.games.quackville.rules.payout import gains, payments
from companion.games.quackville.rules.state import State


def roll_prompt(view: State, name: str) -> Prompt:
    if "boat_dock" not in view.town.landmarks:
        only = Choice("roll 1", msg("Roll"), "roll 1", picture=picture("one_die"), roll="throws", preview={"dice": 1})
        return Prompt(msg("{name}, roll the die!", name=name), (only,), remember="dice")
    choices = tuple(
        Choice(
            f"roll {dice}",
            label,
            f"roll {dice}",
            detail=_average(view, dice),
            picture=drawing,
            preview={"dice": dice},
            roll="throws",
        )
        for dice, label, drawing in ((1, msg("One die"), picture("one_die")), (2, msg("Two dice"), "dice"))
    )
    return Prompt(msg("{name}, roll one die or two!", name=name), choices, remember="dice")


def keep_prompt(view: State, name: str) -> Prompt:
    total = sum(view.dice)
    result = outcome(gains(view, total)[view.turn])
    keep = Choice(
        "keep",
        msg("Keep the {total}", total=total),
        "keep",
        detail=msg("{result} And another turn!", result=result) if view.earns_extra_turn else result,
        picture="coin",
        preview={"payments": [payment._asdict() for payment, _ in payments(view, total)]},
    )
    again = Choice(
        "reroll",
        msg("Roll again"),
        "reroll",
        detail=_average(view, view.dice_count),
        explanation=msg("Only the new throw counts, even if it is worse."),
        picture=picture("lighthouse"),
        preview={"dice": view.dice_count},
        roll="throws",
    )
    return Prompt(msg("{name}, keep the {total} or roll again?", name=name, total=total), (keep, again))


def advised(view: State, prompt: Prompt) -> Prompt:
    """For a helper: the question of one die or two, or of keeping a throw, with the cursor on what pays more."""
    if view.phase == "keep":
        kept = gains(view, sum(view.dice))[view.turn]
        second = kept < expected_gain(view, view.dice_count) and not view.earns_extra_turn
    else:
        second = view.town.most_dice == 2 and expected_gain(view, 2) > expected_gain(view, 1)
    return replace(prompt, cursor=int(second), remember="", simple=True)


def outcome(change: int) -> Text:
    if change < 0:
        return plural("You lose {n} coin.", "You lose {n} coins.", -change)
    return plural("You get {n} coin.", "You get {n} coins.", change) if change else msg("You get nothing.")


def _average(view: State, dice: int) -> Text:
    return msg("About {coins} a throw", coins=coins(rounded(expected_gain(view, dice))))
