"""What the simple and the boxed game have in common."""
