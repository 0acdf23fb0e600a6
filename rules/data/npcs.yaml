npcs:
  thug: >-
    willpower 3, str 3, dex 2, sta 2, wits 2, per 2, athletics 1, awareness 1, brawl 2, fortitude 1,
    melee 2, knife
  cultist: >-
    willpower 4, str 2, dex 2, sta 2, wits 2, per 2, cha 2, athletics 1, awareness 1, brawl 1,
    fortitude 1, integrity 2, melee 2, occult 2, stealth 1, knife
  cop: >-
    willpower 4, str 2, dex 3, sta 3, wits 2, per 3, athletics 2, awareness 2, brawl 2, fortitude 1,
    marksmanship 2, control (car) 2, bulletproof vest, pistol
  soldier: >-
    willpower 5, str 3, dex 3, sta 3, wits 3, per 3, athletics 3, awareness 3, brawl 2, fortitude 2,
    marksmanship 3, melee 2, stealth 2, knife, riot gear, assault rifle
  thrall: >-
    willpower 3, str 4, dex 2, sta 3, wits 2, per 2, athletics 2, awareness 1, brawl 3, fortitude 2,
    melee 3, leathers, axe
  hound: >-
    legend 1, willpower 3, str 3, dex 4, sta 3, wits 3, per 4, athletics 3, awareness 3, brawl 3,
    fortitude 2, attack 8, damage 6L, speed 4, Night Eyes
  draugr: >-
    legend 2, willpower 5, str 5, dex 2, sta 5, epic sta 1, wits 2, per 2, athletics 1, awareness 2,
    brawl 3, fortitude 4, melee 3, spear, Night Eyes, ignore poison, ignore disease
  rival scion: >-
    legend 3, willpower 6, str 3, dex 4, sta 3, epic dex 2, epic sta 1, wits 3, per 3, cha 3,
    athletics 3, awareness 3, brawl 2, command 2, fortitude 2, integrity 3, marksmanship 3, melee 4,
    stealth 2, pistol, bulletproof vest, long sword, Untouchable Opponent, Cat's Grace,
    Damage Conversion
  giant: >-
    legend 4, willpower 6, str 7, dex 3, sta 6, epic str 2, epic sta 2, wits 2, per 2, athletics 2,
    awareness 2, brawl 4, fortitude 4, integrity 2, melee 4, thrown 3, great axe, Crushing Grip,
    Hurl to the Horizon, Body Armor, Holy Fortitude
  titanspawn: >-
    legend 5, willpower 8, str 8, dex 5, sta 8, epic str 3, epic dex 2, epic sta 3, wits 4, per 4,
    athletics 4, awareness 4, brawl 5, fortitude 5, integrity 4, hardness 4, health 14,
    tail (attack 9, damage 10B, speed 4), spit (thrown, attack 9, damage 8L, range 20), attack 11,
    damage 13L, speed 5, Self-Healing, Regeneration, Crushing Grip, Night Eyes
