"""What people earn: ratings, awards, stickers and cups.

All but their notebooks is worked out from the saved games' results, so that deleting a game needs no correction here.
"""
