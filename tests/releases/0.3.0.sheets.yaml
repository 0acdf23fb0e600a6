name: Ana
approved: true
concept: Storm chaser
pantheon: Aesir
parent: Thor
nature: Bravo
traits:
  Strength: 5
  Dexterity: 4
  Stamina: 3
  Charisma: 3
  Manipulation: 2
  Appearance: 2
  Perception: 3
  Intelligence: 2
  Wits: 4
  Legend: 4
  Athletics: 3
  Brawl: 3
  Melee: 3
  Presence: 3
  Thrown: 3
  Control (Car): 3
  Awareness: 3
  Fortitude: 3
  Integrity: 3
  Survival: 3
  Epic Strength: 3
  Epic Stamina: 2
  Epic Charisma: 1
virtues:
  Courage: 4
  Endurance: 1
  Expression: 1
  Loyalty: 3
printed: {}
favored:
- Athletics
- Brawl
- Control
- Melee
- Presence
- Thrown
associated:
- Epic Charisma
- Epic Stamina
- Epic Strength
- Guardian
- Sky
birthrights: {}
powers:
  Holy Bound (Epic Strength): ''
  Crushing Grip (Epic Strength): ''
  Shock Wave (Epic Strength): ''
  Self-Healing (Epic Stamina): ''
  Regeneration (Epic Stamina): ''
  Wind's Freedom (Sky 2): ''
  Storm Augmentation (Sky 3): ''
notes:
  Background: 'Born in Ísafjörður.

    Claimed at twenty.'
gear:
  Hammer: melee, dmg 7B, acc -1, def -1, speed 5, relic 3, improved 2, Sky
lost: {}
wielded: Hammer
worn: null
health: {}
points:
  legend_spent: 2
  willpower_spent: 6
modifiers:
- label: Blind Devotion
  until: time
  ticks: 259198
  kind: extremity
  cause: Loyalty
habits: {}
experience:
- points: 30
  reason: The lighthouse
- points: -12
  reason: Dexterity 4
- points: -8
  reason: Epic Charisma 1
hazards: {}
projects: {}
adps: {}
kept:
  Tanngrisnir:
    name: Tanngrisnir
    sheet:
      traits:
        Willpower: 5
        Strength: 4
        Dexterity: 2
        Stamina: 5
        Wits: 2
        Perception: 3
        Athletics: 2
        Awareness: 2
        Brawl: 3
        Fortitude: 4
    kind: npc
    gear:
      weapons:
        natural weapons:
          name: natural weapons
          ability: Brawl
          accuracy: 6
          damage: 7
          printed: true
      wielded: natural weapons
    habits:
      auto_take: true
    ally: true
    rating:
      kind: Creature
      dots: 2
      template: boar
in_play: false
bought:
  traits:
    Dexterity: 1
    Epic Charisma: 1
  first:
    Dexterity: 3
    Epic Charisma: 0
fate:
  bonds:
    Coroner:
      strength: 3
      role: Witness
      note: Saw the hammer.
  scene: 19
  legend_spent: 2
---
name: Ben
approved: false
concept: Park ranger on the trail of something that is not a bear
pantheon: Dodekatheon
parent: Artemis
nature: Loner
traits:
  Legend: 2
  Strength: 2
  Dexterity: 4
  Stamina: 3
  Charisma: 2
  Manipulation: 3
  Appearance: 2
  Perception: 5
  Intelligence: 2
  Wits: 4
  Epic Dexterity: 1
  Epic Perception: 1
  Epic Wits: 1
  Epic Stamina: 1
  Epic Intelligence: 1
  Animal Ken: 2
  Athletics: 3
  Awareness: 3
  Brawl: 2
  Control (Car): 2
  Fortitude: 2
  Integrity: 2
  Investigation: 3
  Larceny: 1
  Marksmanship: 3
  Melee: 1
  Stealth: 3
  Survival: 3
virtues:
  Expression: 1
  Intellect: 2
  Valor: 3
  Vengeance: 3
printed: {}
favored:
- Animal Ken
- Awareness
- Empathy
- Fortitude
- Marksmanship
- Survival
associated:
- Epic Dexterity
- Epic Perception
- Health
- Moon
birthrights: {}
powers:
  Trick Shooter (Epic Dexterity): ''
  Subliminal Warning (Epic Perception): ''
  Monkey in the Middle (Epic Wits): ''
  Self-Healing (Epic Stamina): ''
  Perfect Memory (Epic Intelligence): ''
  Arete (Marksmanship) 1: ''
  Arete (Stealth) 1: ''
  Smoking Mirror (Moon 1): ''
  Night Eyes (Darkness 1): ''
  Assess Health (Health 1): ''
notes: {}
gear:
  knife: melee, dmg 2L, acc 1, speed 4
  pistol: marksmanship, dmg 3L, acc 1, speed 4, range 20, clip 15, gun, piercing
  bulletproof vest: soak 2B 2L, bulletproof
  silver compass: keepsake, relic 3, Darkness, Health, Moon
lost: {}
wielded: pistol
worn: bulletproof vest
health: {}
points: {}
modifiers: []
habits: {}
experience: []
hazards: {}
projects: {}
adps: {}
kept:
  Ash:
    name: Ash
    sheet:
      traits:
        Legend: 1
        Willpower: 3
        Strength: 3
        Dexterity: 4
        Stamina: 3
        Wits: 3
        Perception: 4
        Athletics: 3
        Awareness: 3
        Brawl: 3
        Fortitude: 2
      powers:
        Night Eyes:
          modifier:
            label: Night Eyes
            effects:
            - stat: ignore
              amount: 500
              what: darkness
            until: always
          source: Darkness
          level: 1
          from_table: true
    kind: npc
    gear:
      weapons:
        natural weapons:
          name: natural weapons
          ability: Brawl
          accuracy: 8
          damage: 6
          speed: 4
          printed: true
      wielded: natural weapons
    habits:
      auto_take: true
    ally: true
    rating:
      kind: Creature
      dots: 2
      template: hound
in_play: false
bought: {}
fate: {}
---
name: Cat
approved: false
concept: ''
pantheon: ''
parent: ''
nature: ''
traits: {}
virtues: {}
printed: {}
favored: []
associated: []
birthrights: {}
powers: {}
notes: {}
gear: {}
lost: {}
wielded: null
worn: null
health: {}
points: {}
modifiers: []
habits: {}
experience: []
hazards: {}
projects: {}
adps: {}
kept: {}
in_play: false
bought: {}
fate: {}
---
name: Odin
approved: false
concept: ''
pantheon: ''
parent: ''
nature: ''
traits: {}
virtues: {}
printed: {}
favored: []
associated: []
birthrights: {}
powers: {}
notes: {}
gear: {}
lost: {}
wielded: null
worn: null
health: {}
points: {}
modifiers: []
habits: {}
experience: []
hazards: {}
projects: {}
adps: {}
kept: {}
in_play: false
bought: {}
fate: {}
---
name: Sam
approved: false
concept: ''
pantheon: ''
parent: ''
nature: ''
traits: {}
virtues: {}
printed: {}
favored: []
associated: []
birthrights: {}
powers: {}
notes: {}
gear: {}
lost: {}
wielded: null
worn: null
health: {}
points: {}
modifiers: []
habits: {}
experience: []
hazards: {}
projects: {}
adps: {}
kept: {}
in_play: false
bought: {}
fate: {}
