"""What people earn: ratings, awards, stickers and cups.

All but the solved puzzles is worked out from the saved games' results, so that deleting a game or undoing its last
move needs no correction here.
"""
