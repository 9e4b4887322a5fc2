"""The board of every game that brings none of its own: it lays out a tableau, and moves what a beat changes."""
