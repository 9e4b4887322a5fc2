"""Names in any script, for the TV and the OLED alike: finding a font, shaping, and keeping people apart."""
