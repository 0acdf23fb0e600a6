# Starter values of our own. "creature" or "followers" puts a row on the list of allies, at that many
# Birthright dots: for one creature, or for five followers.
npcs:
  thug: >-
    willpower 3, str 3, dex 2, sta 2, wits 2, per 2, athletics 1, awareness 1, brawl 2, fortitude 1,
    melee 2, knife, followers 1
  cultist: >-
    willpower 4, str 2, dex 2, sta 2, wits 2, per 2, cha 2, athletics 1, awareness 1, brawl 1,
    fortitude 1, integrity 2, melee 2, occult 2, stealth 1, knife, followers 1
  cop: >-
    willpower 4, str 2, dex 3, sta 3, wits 2, per 3, athletics 2, awareness 2, brawl 2, fortitude 1,
    marksmanship 2, control (car) 2, bulletproof vest, pistol, followers 1
  soldier: >-
    willpower 5, str 3, dex 3, sta 3, wits 3, per 3, athletics 3, awareness 3, brawl 2, fortitude 2,
    marksmanship 3, melee 2, stealth 2, knife, riot gear, assault rifle, followers 2
  thrall: >-
    willpower 3, str 4, dex 2, sta 3, wits 2, per 2, athletics 2, awareness 1, brawl 3, fortitude 2,
    melee 3, leathers, axe, followers 2
  hound: >-
    legend 1, willpower 3, str 3, dex 4, sta 3, wits 3, per 4, athletics 3, awareness 3, brawl 3,
    fortitude 2, attack 8, damage 6L, speed 4, Night Eyes, creature 2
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

  # More mortals
  bystander: >-
    willpower 3, str 2, dex 2, sta 2, cha 2, wits 2, per 2, int 2, academics 1, athletics 1,
    awareness 1, empathy 2, medicine 1, followers 1
  detective: >-
    willpower 6, str 2, dex 3, sta 3, cha 2, man 3, wits 4, per 4, int 3, athletics 2, awareness 3,
    brawl 2, empathy 3, integrity 3, investigation 4, marksmanship 3, revolver
  doctor: >-
    willpower 5, str 2, dex 3, sta 2, cha 3, wits 3, per 3, int 4, academics 3, awareness 2,
    empathy 3, integrity 2, medicine 4, science (biology) 3
  reporter: >-
    willpower 5, str 2, dex 2, sta 2, cha 3, man 3, wits 3, per 3, int 3, academics 2, awareness 3,
    empathy 2, investigation 3, larceny 2, politics 2, stealth 2
  cult leader: >-
    willpower 8, str 2, dex 3, sta 3, cha 4, man 4, wits 3, per 3, int 3, athletics 2, awareness 2,
    command 4, integrity 4, melee 3, occult 4, presence 4, zealotry 4, knife
  sniper: >-
    willpower 6, str 2, dex 4, sta 3, wits 3, per 4, athletics 2, awareness 4, brawl 2,
    marksmanship 4, stealth 4, survival 2, knife, hunting rifle

  # Followers
  hoplite: >-
    willpower 4, str 3, dex 2, sta 3, wits 2, per 2, athletics 2, awareness 2, brawl 2, fortitude 2,
    melee 3, thrown 2, javelin, leathers, spear, followers 1
  zombie: >-
    willpower 1, str 3, dex 1, sta 4, wits 1, per 1, brawl 2, fortitude 3, attack 4, damage 4L,
    speed 6, ignore wounds, ignore poison, ignore disease, followers 1
  myrmidon: >-
    willpower 6, str 4, dex 3, sta 4, wits 3, per 3, athletics 3, awareness 3, brawl 3, fortitude 3,
    melee 3, thrown 3, javelin, leathers, short sword, followers 2
  amazon: >-
    legend 1, willpower 6, str 3, dex 4, sta 3, wits 3, per 4, athletics 4, awareness 3, brawl 3,
    fortitude 3, marksmanship 4, melee 3, survival 3, spear, leathers, longbow, followers 3
  berserker: >-
    legend 1, willpower 6, str 5, dex 3, sta 5, wits 3, per 2, athletics 3, awareness 2, brawl 4,
    fortitude 4, melee 4, courage 4, leathers, great axe, ignore wounds, followers 4

  # Creatures and beasts
  raven: >-
    willpower 3, str 1, dex 4, sta 1, wits 3, per 4, athletics 2, awareness 3, brawl 2, stealth 3,
    int 2, investigation 2, larceny 2, attack 6, damage 2L, speed 4, health 4, ignore falls,
    creature 1
  owl: >-
    willpower 3, str 1, dex 4, sta 1, wits 3, per 4, athletics 2, awareness 3, brawl 2, stealth 3,
    attack 6, damage 3L, speed 4, health 4, ignore falls, Night Eyes, creature 1
  dove: >-
    willpower 3, str 1, dex 4, sta 1, wits 3, per 4, athletics 2, awareness 3, brawl 2, stealth 3,
    cha 3, empathy 2, attack 4, damage 1B, speed 4, health 4, ignore falls, creature 1
  cat: >-
    willpower 4, str 1, dex 4, sta 2, wits 4, per 4, athletics 4, awareness 3, brawl 2, stealth 4,
    attack 6, damage 2L, speed 4, health 4, Night Eyes, creature 1
  monkey: >-
    willpower 3, str 2, dex 4, sta 2, wits 3, per 3, int 2, athletics 4, awareness 2, brawl 1,
    larceny 3, stealth 2, thrown 2, attack 5, damage 3L, speed 4, health 5, creature 1
  wolf: >-
    willpower 4, str 3, dex 3, sta 4, wits 3, per 4, athletics 3, awareness 4, brawl 3, fortitude 2,
    stealth 3, survival 4, attack 7, damage 6L, speed 5, creature 2
  horse: >-
    willpower 3, str 6, dex 3, sta 5, wits 2, per 3, athletics 4, awareness 2, brawl 1, fortitude 3,
    attack 5, damage 9B, speed 6, health 12, move+3, dash+9, creature 2
  serpent: >-
    willpower 3, str 4, dex 4, sta 3, wits 3, per 3, athletics 2, awareness 3, brawl 3, fortitude 2,
    stealth 4, attack 8, damage 5L, speed 4, piercing, ignore poison, ignore knockdown, creature 2
  eagle: >-
    willpower 4, str 2, dex 4, sta 3, wits 3, per 5, athletics 4, awareness 4, brawl 3, survival 3,
    attack 8, damage 5L, speed 4, health 6, ignore falls, creature 2
  boar: >-
    willpower 5, str 4, dex 2, sta 5, wits 2, per 3, athletics 2, awareness 2, brawl 3, fortitude 4,
    attack 6, damage 7L, speed 5, creature 2
  tiger: >-
    willpower 4, str 5, dex 3, sta 4, wits 3, per 3, athletics 3, awareness 3, brawl 3, fortitude 2,
    stealth 3, attack 7, damage 8L, speed 5, creature 2
  bear: >-
    willpower 5, str 7, dex 2, sta 6, wits 2, per 3, athletics 2, awareness 3, brawl 4, fortitude 4,
    attack 7, damage 10L, speed 5, health 12, creature 3
  pegasus: >-
    legend 2, willpower 5, str 6, dex 4, sta 5, epic dex 1, wits 3, per 4, athletics 5, awareness 3,
    brawl 2, fortitude 3, attack 7, damage 9B, speed 5, health 12, move+3, dash+9, ignore falls,
    ignore footing, creature 3
  coatl: >-
    legend 2, willpower 6, str 4, dex 4, sta 4, epic per 1, wits 4, per 4, int 3, athletics 3,
    awareness 4, brawl 3, fortitude 3, occult 3, attack 8, damage 7L, speed 4, ignore falls,
    ignore poison, creature 3
  golem: >-
    legend 2, willpower 5, str 7, dex 1, sta 7, epic sta 1, wits 1, per 2, brawl 4, fortitude 5,
    attack 6, damage 11B, speed 6, hardness 3, ignore wounds, ignore poison, ignore disease,
    creature 3
  griffin: >-
    legend 3, willpower 6, str 6, dex 4, sta 5, epic str 1, epic dex 1, epic sta 1, wits 4, per 5,
    athletics 4, awareness 4, brawl 4, fortitude 3, attack 9, damage 10L, speed 5, health 12,
    ignore falls, creature 4

  # Titanspawn for a first story, at Legend 2 to 4
  harpy: >-
    legend 2, willpower 4, str 3, dex 4, sta 2, epic dex 1, wits 3, per 4, athletics 3, awareness 3,
    brawl 3, fortitude 1, rapacity 3, attack 8, damage 6L, speed 4, ignore falls
  ghoul: >-
    legend 2, willpower 4, str 4, dex 3, sta 4, epic str 1, wits 2, per 3, athletics 2, awareness 2,
    brawl 3, fortitude 3, stealth 3, rapacity 4, attack 7, damage 6L, speed 5, Night Eyes,
    ignore disease
  warg: >-
    legend 2, willpower 5, str 5, dex 4, sta 4, epic sta 1, wits 3, per 4, athletics 3, awareness 4,
    brawl 4, fortitude 3, survival 3, malice 3, attack 9, damage 8L, speed 5, Night Eyes
  siren: >-
    legend 3, willpower 7, str 2, dex 4, sta 3, cha 4, man 5, app 5, epic app 2, epic man 2,
    epic dex 1, wits 4, per 3, athletics 3, awareness 3, brawl 2, command 4, empathy 3, integrity 3,
    presence 4, malice 3, attack 7, damage 5L, speed 4, Overt Order, Serpent's Gaze
  troll: >-
    legend 3, willpower 5, str 6, dex 2, sta 6, epic str 1, epic sta 2, wits 2, per 2, athletics 1,
    awareness 2, brawl 4, fortitude 4, melee 4, rapacity 3, mace, Self-Healing, Night Eyes
  minotaur: >-
    legend 3, willpower 6, str 6, dex 3, sta 5, epic str 2, epic sta 1, wits 3, per 3, athletics 3,
    awareness 3, brawl 4, fortitude 4, melee 4, malice 3, horns (attack 8, damage 10L), axe
  oni: >-
    legend 3, willpower 6, str 5, dex 4, sta 5, epic str 1, epic dex 1, epic sta 1, wits 3, per 3,
    man 3, athletics 3, awareness 3, brawl 3, fortitude 3, integrity 3, melee 4, presence 3,
    ambition 3, mace, Damage Conversion
  cyclops: >-
    legend 4, willpower 5, str 8, dex 2, sta 7, epic str 3, epic sta 2, wits 2, per 1, athletics 2,
    awareness 1, brawl 4, fortitude 5, thrown 3, rapacity 4, health 14, boulder (thrown, attack 6,
    damage 12B, speed 6, range 10), attack 7, damage 12B, speed 6, Hurl to the Horizon
  gorgon: >-
    legend 4, willpower 8, str 4, dex 5, sta 4, app 5, epic dex 2, epic sta 1, epic app 3, wits 4,
    per 4, cha 3, athletics 4, awareness 4, brawl 3, fortitude 3, integrity 4, marksmanship 4,
    presence 5, malice 4, longbow, attack 9, damage 7L, speed 4, Serpent's Gaze, Dreadful Mien,
    ignore poison
  lindwurm: >-
    legend 4, willpower 7, str 7, dex 3, sta 7, epic str 2, epic dex 1, epic sta 2, wits 3, per 3,
    athletics 3, awareness 3, brawl 5, fortitude 5, rapacity 4, hardness 2, health 14,
    tail (attack 8, damage 10B), attack 9, damage 11L, speed 5, Crushing Grip, ignore poison,
    ignore knockdown
