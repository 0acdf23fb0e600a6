# Starter values, not checked against the published tables. A game may replace any of them.
gear:
  knife: melee, acc 1, dmg 2L, def 0, speed 4
  short sword: melee, acc 1, dmg 3L, def 1, speed 4
  long sword: melee, acc 1, dmg 4L, def 1, speed 4
  katana: melee, acc 1, dmg 5L, def 1, speed 5
  khopesh: melee, acc 0, dmg 5L, def 0, speed 5
  spear: melee, acc 0, dmg 3L, def 1, speed 5
  axe: melee, acc 0, dmg 5L, def -1, speed 5
  great axe: melee, acc 1, dmg 7L, def -2, speed 6
  staff: melee, acc 0, dmg 3B, def 2, speed 6
  mace: melee, acc -1, dmg 5B, def -1, speed 5
  thrown knife: thrown, acc 0, dmg 2L, speed 4, range 10
  javelin: thrown, acc 0, dmg 3L, speed 6, range 10
  longbow: marksmanship, acc 1, dmg 3L, speed 6, range 40
  crossbow: marksmanship, acc 2, dmg 3L, speed 6, range 20, clip 1, piercing
  pistol: gun, acc 1, dmg 3L, speed 4, range 20, clip 15
  revolver: gun, acc 2, dmg 4L, speed 5, range 20, clip 6
  submachine gun: gun, autofire, acc 0, dmg 3L, speed 5, range 30, clip 30
  assault rifle: gun, autofire, acc 0, dmg 5L, speed 5, range 150, clip 30
  shotgun: gun, acc -1, dmg 6L, speed 5, range 20, clip 8
  hunting rifle: gun, acc 3, dmg 7L, speed 6, range 200, clip 4
  leathers: soak 2B 0L
  bulletproof vest: soak 2B 2L, bulletproof
  riot gear: soak 5B 5L, mobility 2, bulletproof
