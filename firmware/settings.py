"""The pad's parts. `companion flash` writes this file afresh from its options."""

OLED_CHIP = "ssd1306"
UPSIDE_DOWN = False
REVERSE = False
STEPS_PER_DETENT = 4
HIGH_WHEN_PRESSED = ()
