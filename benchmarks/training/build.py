"""Compiles the C programs of this folder, with the cards and the network's shape taken from the product."""

import os
import subprocess
from pathlib import Path

from companion.games.quackville.bot.features import AT, FEATURES
from companion.games.quackville.bot.network import HIDDEN
from companion.games.quackville.rules.cards import BUILDINGS, CARDS, LANDMARKS, STARTING_CARDS, STARTING_COINS, STOCK


def build(name: str, folder: Path, *extra_flags: str) -> Path:
    (folder / "cards.h").write_text(_header())
    source, program = Path(__file__).with_name(f"{name}.c"), folder / name
    flags = ["-O3", "-march=native", "-ffast-math", "-fno-strict-aliasing", f"-I{folder}", *extra_flags]
    subprocess.run([os.environ.get("CC", "cc"), *flags, str(source), "-o", str(program), "-lm"], check=True)
    return program


def _header() -> str:
    numbers = {card_id: index for index, card_id in enumerate(CARDS)}
    constants = {
        **numbers,
        **{f"AT_{group.upper()}": start for group, start in AT.items()},
        "BUILDINGS": len(BUILDINGS),
        "CARDS": len(CARDS),
        "STOCK": STOCK,
        "STARTING_COINS": STARTING_COINS,
        "FEATURES": FEATURES,
        "HIDDEN": HIDDEN,
    }
    rows = []
    for card in BUILDINGS.values():
        rolls, per = sum(1 << total for total in card.rolls), sum(1 << numbers[other] for other in card.per)
        fields = (card.colour, card.cost, rolls, card.pays, per, int(card.arcade), int(card.id in STARTING_CARDS))
        rows.append(f"{{{', '.join(map(str, fields))}}}")
    rows += [f"{{.cost = {landmark.cost}}}" for landmark in LANDMARKS.values()]
    names = ", ".join(f"{name} = {value}" for name, value in constants.items())
    return f"enum {{ {names} }};\nstatic const Card CARD[] = {{ {', '.join(rows)} }};\n"
