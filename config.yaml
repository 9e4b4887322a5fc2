# Tabletop Companion settings. The file is optional, and so is every line: these are the defaults.
# Pins are BCM numbers (17 or GPIO17). Write `none` for a part that is not fitted, as in `knob2: none`.
# Pace, sound, language and the like are set from the table's own menu.

knob1:                  # steps through the choices; push chooses
  a: 17
  b: 27
  push: 22
  reverse: false        # true if the cursor runs the wrong way
  steps_per_detent: 4   # signal edges in one click: 4, or 2 if it takes two clicks to move, or 1
  rests: auto           # its lines between clicks: high, low, a_low or b_low; the guided test finds it

knob2:                  # jumps between groups; push explains
  a: 23
  b: 24
  push: 25
  reverse: false
  steps_per_detent: 4
  rests: auto

roll: 5                 # the big ROLL button
roll_led: 13
back: 6
menu: 26                # with `none`, a long push on knob 1 opens the menu
piezo: 12
high_when_pressed: []   # touch pads and the like, as in [roll, knob1]; the guided test finds them

oled:
  chip: ssd1306         # ssd1306, ssd1315, sh1106 (most 1.3-inch modules) or ssd1309 (2.42-inch)
  bus: 1                # /dev/i2c-1
  address: 0x3C
  upside_down: false
  interface: i2c        # or spi, for a module with 7 pins; only then do the next three count
  dc: 16
  reset: 4
  chip_select: 0        # CE0 or CE1

tv:
  rotate: 0             # turns the picture clockwise: 0, 90, 180 or 270
  sound_card: auto      # the socket that has the TV, or a name from /proc/asound/cards, such as Headphones

pads:
  discover: true        # look for Pico pads by their USB id
  ports: []             # further serial ports to use, such as [/dev/ttyACM0]

phones:
  port: 8642
  address: none         # this table's name or address at home, if the one it finds is wrong
  public_url: none      # https://... of a tunnel or reverse proxy, for players far away

bots:
  think_ms: 1000        # the longest that a computer player thinks about a move
