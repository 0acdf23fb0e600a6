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
]
natures: [
  Architect, Autocrat, Bravo, Caregiver, Competitor, Cynic, Fanatic, Gallant, Gambler, Judge,
  Libertine, Loner, Pacifist, Pedagogue, Penitent, Perfectionist, Rebel, Rogue, Survivor,
  Traditionalist, Trickster, Visionary,
]
purviews: [
  Animal, Chaos, Darkness, Death, Earth, Fertility, Fire, Frost, Guardian, Health, Illusion,
  Justice, Moon, Psychopomp, Sky, Stars, Sun, War, Water, Magic, Mystery, Prophecy,
]
pantheons:
  Aesir: {virtues: [Courage, Endurance, Expression, Loyalty], purview: Jotunblut}
  Amatsukami: {virtues: [Duty, Endurance, Intellect, Valor], purview: Tsukumo-gami}
  Atzlanti: {virtues: [Conviction, Courage, Duty, Loyalty], purview: Itztli}
  Dodekatheon: {virtues: [Expression, Intellect, Valor, Vengeance], purview: Arete}
  Loa: {virtues: [Harmony, Order, Piety, Vengeance], purview: Cheval}
  Pesedjet: {virtues: [Conviction, Harmony, Order, Piety], purview: Heku}
  Tuatha Dé Danann: {virtues: [Courage, Expression, Intellect, Piety], purview: Enech}
  Celestial Bureaucracy: {virtues: [Duty, Harmony, Intellect, Valor], purview: Taiyi}
  Devas: {virtues: [Endurance, Harmony, Intellect, Order], purview: Samsara}
  Atlantean: {virtues: [Duty, Intellect, Order, Piety], purview: Scire}
