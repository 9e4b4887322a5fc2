"""The pages. Each is made from the table and a station, and changes the table only through its named methods."""
