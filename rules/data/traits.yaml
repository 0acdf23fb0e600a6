abilities: [
  Academics, Animal Ken, Art, Athletics, Awareness, Brawl, Command, Control, Craft, Empathy,
  Fortitude, Integrity, Investigation, Larceny, Marksmanship, Medicine, Melee, Occult, Politics,
  Presence, Science, Stealth, Survival, Thrown,
]
specialized: [Art, Control, Craft, Science]
virtues: [
  Conviction, Courage, Duty, Endurance, Expression, Harmony, Intellect, Loyalty, Order, Piety,
  Valor, Vengeance,
]
