pools:
  climb: Dexterity + Athletics
  swim: Dexterity + Athletics
  drive: Dexterity + Control
  sneak: Dexterity + Stealth
  notice: Perception + Awareness
  resist: Willpower + Integrity + Legend
  read motives: Perception + Empathy
  deduce motives: Perception + Investigation
  hide motives: Manipulation + Empathy
  hack: Intelligence + Science
  quick hack: Wits + Science
  diagnose: Perception + Medicine
  hard diagnosis: Intelligence + Medicine
  surgery: Dexterity + Medicine
  track: Perception + Survival
  cover tracks: Wits + Survival
