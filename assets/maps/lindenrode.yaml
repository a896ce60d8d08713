# A street village with a manor and a church, an orchard to its north, and two arms of forest reaching out from the west.
size: [16, 11]
# . clear, w woods, t town; a digit is the level.
rows:
  # 01 02 03 04 05 06 07 08 09 10 11 12 13 14 15 16
  - w  w  w  w  w  w  .  .  .  .  .  .  1  1  w1 w1  # 01
  - w  w  w  w  w  w  w  .  w  w  .  .  .  1  1  w1  # 02
  - w  w  .  .  .  .  .  w  w  w  .  .  .  .  1  1   # 03
  - w  .  .  .  w  w  .  .  .  t  t  .  .  .  .  .   # 04
  - .  .  .  w  w  w  w  .  t  t  t  t  .  .  .  .   # 05
  - .  .  .  .  .  .  .  .  t  t  t  .  .  .  t  .   # 06
  - w  .  .  .  w  w  w  .  .  t  t  .  .  .  t  .   # 07
  - w  w  .  .  .  .  .  .  t  t  .  .  w  .  .  .   # 08
  - w  w  w  w  w  .  .  w  .  .  .  w  w  w  .  .   # 09
  - w  w  w  w  w  w  w  w  .  .  .  .  w  .  .  .   # 10
  - w  w  w  w  w  w  w  .  .  .  .  .  .  .  .  .   # 11
roads:
  - [0106, 0206, 0306, 0406, 0506, 0606, 0706, 0806, 0906, 1006, 1106, 1206, 1306, 1406, 1506, 1606]
  - [1101, 1102, 1103, 1104, 1105, 1106]
trails:
  - [0306, 0305, 0304, 0403, 0503, 0603, 0703, 0803, 0904, 1004]
  - [0306, 0307, 0308, 0408, 0508, 0608, 0708, 0808, 0908]
names:
  1106: Lindenrode
  1004: The Manor
  0908: The Church
  0902: The Orchard
  1507: The Barracks
  0210: Eulenholz
