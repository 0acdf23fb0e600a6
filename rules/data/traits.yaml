abilities: [
  Academics, Animal Ken, Art, Athletics, Awareness, Brawl, Command, Control, Craft, Empathy,
  Fortitude, Integrity, Investigation, Larceny, Marksmanship, Medicine, Melee, Occult, Politics,
  Presence, Science, Stealth, Survival, Thrown,
]
system_abilities:
  wod: [
    Alertness, Archery, Computer, Crafts, Dodge, Drive, Enigmas, Etiquette, Finance, Firearms,
    Intimidation, Law, Leadership, Linguistics, Performance, Ride, Security, Streetwise, Subterfuge,
    Technology,
  ]
specialized: [Art, Control, Craft, Science]
virtues: [
  Conviction, Courage, Duty, Endurance, Expression, Harmony, Intellect, Loyalty, Order, Piety,
  Valor, Vengeance,
  Ambition, Malice, Rapacity, Zealotry, # The dark ones.
]
natures: [
  Architect, Autocrat, Bravo, Caregiver, Competitor, Cynic, Fanatic, Gallant, Gambler, Judge,
  Libertine, Loner, Pacifist, Pedagogue, Penitent, Perfectionist, Rebel, Rogue, Survivor,
  Traditionalist, Trickster, Visionary,
]
purviews: [
  Animal, Chaos, Darkness, Death, Earth, Fertility, Fire, Frost, Guardian, Health, Illusion,
  Justice, Moon, Psychopomp, Sky, Stars, Sun, War, Water, Magic, Mystery, Prophecy,
  Civitas, Industry, # Of the Allied and Yankee pantheons, whose Virtues a game must supply.
]
# Starter values. A Virtue's Extremity lasts for the scene, unless its row gives a time.
extremities:
  Conviction: Fanatic Zeal
  Courage: Berserker Fury
  Duty: Morbid Self-Sacrifice, 1 day
  Endurance: Self-Destruction
  Expression: Visceral Shock
  Harmony: Tyranny of Balance
  Intellect: Obsessive Analysis
  Loyalty: Blind Devotion, 1 day a dot
  Order: Summary Judgment
  Piety: Self-Righteousness
  Valor: Valorous Sacrifice
  Vengeance: Implacable Nemesis, 1 day a dot
