"""What each device is asked and shown: stations, pages and screens. It changes the table only by named methods."""
