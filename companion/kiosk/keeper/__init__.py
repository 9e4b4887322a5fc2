"""Installs what is on the card, and brings the old version back if a new one fails.

It runs before any version is there and when one is broken, so it needs only the system's own Python. It also outlives
the release that it came with. So these stay as they are: the card's file names, the arguments of `kiosk.from_card`, the
trial's folder, and the commands that `lobby` asks.
"""
