name: Ana
approved: true
concept: Storm-born deckhand
pantheon: Aesir
traits:
  Strength: 4
  Epic Strength: 2
  Dexterity: 4
  Epic Dexterity: 1
  Stamina: 3
  Epic Stamina: 1
  Charisma: 3
  Wits: 3
  Melee: 4
  Athletics: 2
  Awareness: 2
  Fortitude: 2
  Presence: 2
  Legend: 3
  Willpower: 6
powers:
  Damage Conversion (Epic Stamina): ''
  Self-Healing (Epic Stamina): ''
  Battle Cry (War 2): ''
  Keen Eye: dice+2 on Awareness, always
notes:
  Background: 'Born in a storm off Ísafjörður.

    Raised by 3 aunts.'
gear:
  Dawn: melee, dmg 4L, acc 1, def 1, speed 5, relic 3, improved 2, War
wielded: Dawn
points:
  legend_spent: 1
kept:
  spartoi1:
    name: spartoi1
    sheet:
      traits:
        Willpower: 5
        Strength: 3
        Dexterity: 3
        Stamina: 3
        Wits: 3
        Perception: 3
        Athletics: 3
        Awareness: 3
        Brawl: 2
        Fortitude: 2
        Marksmanship: 3
        Melee: 2
        Stealth: 2
    kind: extra
    gear:
      weapons:
        knife:
          name: knife
          accuracy: 1
          damage: 2
          speed: 4
        assault rifle:
          name: assault rifle
          ability: Marksmanship
          damage: 5
          piercing: true
          gun: true
          autofire: true
          range: 150
          clip: 30
      armors:
        riot gear:
          name: riot gear
          bashing: 5
          lethal: 5
          mobility: 2
          bulletproof: true
      wielded: assault rifle
      worn: riot gear
    habits:
      auto_take: true
    ally: true
  spartoi2:
    name: spartoi2
    sheet:
      traits:
        Willpower: 5
        Strength: 3
        Dexterity: 3
        Stamina: 3
        Wits: 3
        Perception: 3
        Athletics: 3
        Awareness: 3
        Brawl: 2
        Fortitude: 2
        Marksmanship: 3
        Melee: 2
        Stealth: 2
    kind: extra
    gear:
      weapons:
        knife:
          name: knife
          accuracy: 1
          damage: 2
          speed: 4
        assault rifle:
          name: assault rifle
          ability: Marksmanship
          damage: 5
          piercing: true
          gun: true
          autofire: true
          range: 150
          clip: 30
      armors:
        riot gear:
          name: riot gear
          bashing: 5
          lethal: 5
          mobility: 2
          bulletproof: true
      wielded: assault rifle
      worn: riot gear
    habits:
      auto_take: true
    ally: true
---
name: Ben
concept: Trawler deckhand who never learned to back down
pantheon: Aesir
parent: Thor
nature: Bravo
traits:
  Legend: 2
  Strength: 5
  Dexterity: 3
  Stamina: 3
  Charisma: 3
  Manipulation: 2
  Appearance: 2
  Perception: 3
  Intelligence: 2
  Wits: 4
  Epic Strength: 1
  Epic Stamina: 1
  Epic Wits: 1
  Epic Charisma: 1
  Athletics: 3
  Awareness: 3
  Brawl: 3
  Command: 1
  Control (Boat): 2
  Craft (Smithing): 2
  Fortitude: 3
  Integrity: 2
  Melee: 3
  Presence: 3
  Survival: 2
  Thrown: 3
virtues:
  Courage: 3
  Endurance: 3
  Expression: 1
  Loyalty: 2
favored:
- Athletics
- Brawl
- Control
- Fortitude
- Melee
- Presence
associated:
- Epic Strength
- Epic Stamina
- Guardian
- Sky
birthrights:
  Relic (Storm-iron axe): 3
  Guide (The old skipper): 2
powers:
  Crushing Grip (Epic Strength): ''
  Self-Healing (Epic Stamina): ''
  Opening Gambit (Epic Wits): ''
  Inspirational Figure (Epic Charisma): ''
  Sky's Grace (Sky 1): ''
  Aegis (Guardian 2): ''
  Battle Cry (War 2): ''
  Blessing of Bravery (War 1): ''
gear:
  axe: melee, dmg 5L, def -1, speed 5
  leathers: soak 2B 0L
wielded: axe
worn: leathers
---
name: Cat
concept: Night-shift doctor who argues with death, and wins
pantheon: Pesedjet
parent: Isis
nature: Caregiver
traits:
  Legend: 2
  Strength: 2
  Dexterity: 3
  Stamina: 2
  Charisma: 4
  Manipulation: 2
  Appearance: 3
  Perception: 3
  Intelligence: 4
  Wits: 4
  Epic Intelligence: 1
  Epic Wits: 1
  Epic Charisma: 1
  Epic Appearance: 1
  Academics: 3
  Athletics: 2
  Awareness: 3
  Command: 3
  Empathy: 3
  Fortitude: 2
  Integrity: 3
  Medicine: 3
  Melee: 3
  Occult: 3
  Science (Biology): 2
virtues:
  Conviction: 2
  Harmony: 3
  Order: 1
  Piety: 3
favored:
- Academics
- Command
- Empathy
- Integrity
- Medicine
- Occult
associated:
- Epic Charisma
- Epic Intelligence
- Guardian
- Health
- Magic
birthrights:
  Relic (Knotted staff): 3
  Followers (Ward volunteers): 2
powers:
  Blockade of Reason (Epic Intelligence): ''
  Meditative Focus (Epic Wits): ''
  Inspirational Figure (Epic Charisma): ''
  Serpent's Gaze (Epic Appearance): ''
  Heal/Infect (Health 3): ''
  Bolster (Health 2): ''
  Fire Immunity (Fire 1): ''
gear:
  staff: melee, dmg 3B, def 2, speed 6
  leathers: soak 2B 0L
wielded: staff
worn: leathers
---
name: Odin
---
name: Sam
kept:
  Jarl:
    name: Jarl
    sheet:
      traits:
        Legend: 2
        Willpower: 5
        Strength: 5
        Dexterity: 2
        Stamina: 5
        Epic Stamina: 1
        Wits: 2
        Perception: 2
        Athletics: 1
        Awareness: 2
        Brawl: 3
        Fortitude: 4
        Melee: 3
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
        innate:
          modifier:
            label: innate
            effects:
            - stat: ignore
              amount: 500
              what: poison
            - stat: ignore
              amount: 500
              what: disease
            until: always
        Self-Healing:
          costs:
            Legend: 1
          instants:
          - verb: heal
            amount: 1
            what: lethal
          on_self: true
          source: Epic Stamina
          from_table: true
    kind: npc
    gear:
      weapons:
        spear:
          name: spear
          damage: 3
          defense: 1
        bite:
          name: bite
          ability: Brawl
          accuracy: 7
          damage: 5
          printed: true
      wielded: bite
    habits:
      auto_take: true
