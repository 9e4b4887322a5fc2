"""What can be said for each player after a game, and the feats that earn a sticker."""

from companion.core.dice_presenter import History, deeds, points, records
from companion.core.game import Feat
from companion.core.presenter import Award
from companion.core.text import Text, msg, plural
from companion.games.pig.rules import State

_FAT_POT, _FAR_BEHIND = 40, 40

FEATS = (
    Feat("fat_pot", msg("Fat pot"), msg("Save 40 points in one turn."), "pig/sticker_pot"),
    Feat("lucky", msg("Lucky pig"), msg("Win without throwing a single 1."), "pig/sticker_clover"),
    Feat("flying", msg("Flying pig"), msg("Win after being 40 points behind."), "pig/sticker_wings"),
)


def find_awards(history: History[State]) -> tuple[Award, ...]:
    saved, lost = _pots(history, "bank"), _pots(history, "lose")
    sixes = deeds(history, "tumble", lambda event, _: event.data["faces"].count(6))
    return (
        *records("pot", "pig/pot", [max(pots, default=0) for pots in saved], _FAT_POT, _pot),
        *records("saver", "piggy_bank", list(map(len, saved)), 15, _saver),
        *records("daring", "pig/spilt", [max(pots, default=0) for pots in lost], _FAT_POT, _daring),
        *records("sixes", "die_6", list(map(sum, sixes)), 15, _sixes),
    )


def find_feats(history: History[State], winners: tuple[int, ...]) -> tuple[tuple[int, str], ...]:
    earned, lost = [], _pots(history, "lose")
    for seat, saved in enumerate(_pots(history, "bank")):
        end = history[-1][1]
        done = {
            "fat_pot": max(saved, default=0) >= _FAT_POT,
            "lucky": end.scores[seat] >= end.goal and not lost[seat],
            "flying": seat in winners and any(max(v.scores) - v.scores[seat] >= _FAR_BEHIND for _, v in history),
        }
        earned += [(seat, feat) for feat, is_done in done.items() if is_done]
    return tuple(earned)


def _pots(history: History[State], kind: str) -> list[list[int]]:
    return deeds(history, kind, lambda event, _: event.data["pot"])


def _pot(pot: int, best: bool) -> Text:
    saved = points(pot)
    return msg("Biggest pot saved: {points}", points=saved) if best else msg("A fine pot: {points}", points=saved)


def _saver(times: int, best: bool) -> Text:
    pots = plural("{n} pot", "{n} pots", times)
    return msg("Most pots saved: {pots}", pots=pots) if best else msg("In the piggy bank: {pots}", pots=pots)


def _daring(pot: int, best: bool) -> Text:
    lost = points(pot)
    return msg("Biggest splash: {points} spilt", points=lost) if best else msg("Daring: {points} risked", points=lost)


def _sixes(times: int, best: bool) -> Text:
    return msg("Most sixes: {count}", count=times) if best else plural("Threw {n} six", "Threw {n} sixes", times)
