"""What is true at the table: the running game, the people, and who holds which seat. It knows no page."""
