name: Ana
approved: true
concept: Fencing teacher with a family debt to settle
pantheon: Amatsukami
parent: Hachiman
nature: Perfectionist
traits:
  Legend: 2
  Strength: 3
  Dexterity: 5
  Stamina: 3
  Charisma: 2
  Manipulation: 2
  Appearance: 3
  Perception: 3
  Intelligence: 2
  Wits: 4
  Epic Dexterity: 1
  Epic Strength: 1
  Epic Wits: 1
  Epic Appearance: 1
  Academics: 1
  Art (Calligraphy): 2
  Athletics: 3
  Awareness: 3
  Brawl: 2
  Empathy: 2
  Fortitude: 3
  Integrity: 3
  Melee: 3
  Politics: 2
  Presence: 3
  Stealth: 3
  Medicine: 1
virtues:
  Duty: 3
  Endurance: 1
  Intellect: 2
  Valor: 3
favored:
- Art
- Athletics
- Awareness
- Integrity
- Melee
- Politics
associated:
- Epic Dexterity
- Epic Wits
- Moon
- War
birthrights:
  Relic (Grandmother's blade): 4
  Creature (White dove): 1
powers:
  Single Brushstroke (Epic Dexterity): dice+2 on Melee, roll, cost 1 Legend
  Splitting Bamboo (Epic Strength): damage+2 on close, roll, cost 1 Legend
  Half a Beat Early (Epic Wits): speed-1, action, cost 1 Legend
  Perfect Poise (Epic Appearance): dice+2 on Presence, roll, cost 1 Legend
  Borrowed Banner (War 1): dice+1 on attack, scene, cost 1 Legend, misc
  Pale Reflection (Moon 1): dv+1, 5 ticks, cost 1 Legend
  Ask the Scabbard (Tsukumo-gami 1): cost 1 Willpower
  Measure of a Foe (War 1): ''
  Night Lantern (Moon 1): ''
  First Light (Sun 1): ''
  Cold Stare (Epic Appearance): dice+1 on Presence, roll
gear:
  katana: melee, dmg 5L, acc 1, def 1, speed 5
wielded: katana
points:
  willpower_spent: 3
  channels_used:
    Valor: 1
modifiers:
- label: last action
  effects:
  - stat: dv
    amount: -1
  until: refresh
  pending: true
habits:
  pools:
    cut: Dexterity + Melee + 1
experience:
- points: 20
  reason: Saved the lighthouse
- points: -3
  reason: Medicine 1
- points: -5
  reason: the Knack Cold Stare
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
  Anchor Swing (Epic Strength): damage+2 on close, roll, cost 1 Legend
  Salt-Cured Hide (Epic Stamina): soak+1, scene, cost 1 Legend
  Sea Legs (Epic Wits): dice+2 on Athletics, roll, cost 1 Legend
  Round for the House (Epic Charisma): dice+2 on Presence, roll, cost 1 Legend
  Following Wind (Sky 1): move+2, scene, cost 1 Legend
  Get Behind Me (Guardian 1): dv+1, 5 ticks, cost 1 Legend, misc
  Cold Blood Rising (Jotunblut 1): dice+1 on Strength, scene, cost 1 Legend
  Smell of Rain (Sky 1): ''
  Harbor Watch (Guardian 1): ''
  Slack Tide (Water 1): ''
gear:
  axe: melee, dmg 5L, def -1, speed 5
  leathers: soak 2B 0L
worn: leathers
points:
  stunt_declared: true
modifiers:
- label: defensive stunt
  effects:
  - stat: stunt
    amount: 2
  until: roll
---
name: Cat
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
  Epic Manipulation: 1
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
favored:
- Animal Ken
- Athletics
- Awareness
- Marksmanship
- Stealth
- Survival
associated:
- Epic Dexterity
- Epic Perception
- Animal
- Health
- Moon
birthrights:
  Relic (Silver compass): 3
  Creature (Grey hound): 2
powers:
  Between Heartbeats (Epic Dexterity): dice+2 on ranged, roll, cost 1 Legend
  Bent Grass (Epic Perception): dice+2 on Survival, scene, cost 1 Legend
  Snap of a Twig (Epic Wits): dv+1, 5 ticks, cost 1 Legend
  False Trail (Epic Manipulation): dice+2 on Stealth, roll, cost 1 Legend
  Hunter's Glare (Moon 1): dv-1, 5 ticks, cost 1 Legend, misc
  Field Dressing (Health 1): dice+2 on Medicine, roll, cost 1 Legend
  Arete (Marksmanship) 1: dice+1 on Marksmanship, until removed
  Hound's Whistle (Animal 1): ''
  Owl Hours (Moon 1): ''
  Know the Ground (Earth 1): ''
gear:
  knife: melee, dmg 2L, acc 1, speed 4
  pistol: marksmanship, dmg 3L, acc 1, speed 4, range 20, clip 15, gun, piercing
  smg: marksmanship, dmg 3L, speed 5, range 30, clip 13, fired 6, gun, autofire, piercing
  bulletproof vest: soak 2B 2L, bulletproof
wielded: smg
worn: bulletproof vest
modifiers:
- label: prone
  effects:
  - stat: dv
    amount: -1
    'on': close
  - stat: dv
    amount: 1
    'on': ranged
  - stat: dice
    amount: -2
    unless: reflexive
  until: battle
habits:
  defense: dodge
---
name: Dev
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
  Seen It Before (Epic Intelligence): dice+2 on Medicine, roll, cost 1 Legend
  Triage (Epic Wits): speed-1, action, cost 1 Legend
  Bedside Manner (Epic Charisma): dice+2 on Empathy, scene, cost 1 Legend
  A Face to Trust (Epic Appearance): dice+2 on Command, roll, cost 1 Legend
  Sheltering Wing (Guardian 1): soak+2, scene, cost 1 Legend, misc
  Bitter Draught (Health 1): dice+2 on poison, scene, cost 1 Legend
  Name in the Sand (Heku 1): cost 1 Willpower
  Pulse at a Glance (Health 1): ''
  Lamp Left Burning (Sun 1): ''
  Red Thread (Magic 1): ''
gear:
  staff: melee, dmg 3B, def 2, speed 6
  leathers: soak 2B 0L
wielded: staff
worn: leathers
health:
  lethal: 7
  bleeding: 7
modifiers:
- label: prone
  effects:
  - stat: dv
    amount: -1
    'on': close
  - stat: dv
    amount: 1
    'on': ranged
  - stat: dice
    amount: -2
    unless: reflexive
  until: battle
  pending: true
- label: clinched
  effects:
  - stat: inactive
    amount: 1
  until: battle
  pending: true
habits:
  auto_take: true
  stunt_reward: Willpower
---
name: Eli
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
  Anchor Swing (Epic Strength): damage+2 on close, roll, cost 1 Legend
  Salt-Cured Hide (Epic Stamina): soak+1, scene, cost 1 Legend
  Sea Legs (Epic Wits): dice+2 on Athletics, roll, cost 1 Legend
  Round for the House (Epic Charisma): dice+2 on Presence, roll, cost 1 Legend
  Following Wind (Sky 1): move+2, scene, cost 1 Legend
  Get Behind Me (Guardian 1): dv+1, 5 ticks, cost 1 Legend, misc
  Cold Blood Rising (Jotunblut 1): dice+1 on Strength, scene, cost 1 Legend
  Smell of Rain (Sky 1): ''
  Harbor Watch (Guardian 1): ''
  Slack Tide (Water 1): ''
gear:
  axe: melee, dmg 5L, def -1, speed 5
  leathers: soak 2B 0L
wielded: axe
worn: leathers
health:
  lethal: 2
modifiers:
- label: clinched
  effects:
  - stat: inactive
    amount: 1
  until: battle
---
name: Flo
traits:
  Strength: 4
  Dexterity: 3
  Stamina: 3
  Wits: 3
  Perception: 2
  Brawl: 4
  Athletics: 2
  Awareness: 2
  Fortitude: 2
  Legend: 3
virtues:
  Courage: 3
  Loyalty: 2
powers:
  Second Sight (Mystery 1): cost 1 Legend, cost 1 Willpower
  Iron Skin (Epic Stamina): soak+2 on lethal, hardness+1, scene, cost 1 Legend
  Born Runner (Epic Dexterity): move+2, until removed
  Dazzle (Sun 1): dice-2 on sight, 5 ticks, cost 1 Willpower, misc
points:
  legend_spent: 2
  willpower_spent: 2
modifiers:
- label: Born Runner
  effects:
  - stat: move
    amount: 2
  until: removed
- label: Iron Skin
  effects:
  - stat: soak
    amount: 2
    'on': lethal
  - stat: hardness
    amount: 1
- label: Ward
  effects:
  - stat: dv
    amount: 1
  until: ticks
  ticks: 8
---
name: Gus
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
  Anchor Swing (Epic Strength): damage+2 on close, roll, cost 1 Legend
  Salt-Cured Hide (Epic Stamina): soak+1, scene, cost 1 Legend
  Sea Legs (Epic Wits): dice+2 on Athletics, roll, cost 1 Legend
  Round for the House (Epic Charisma): dice+2 on Presence, roll, cost 1 Legend
  Following Wind (Sky 1): move+2, scene, cost 1 Legend
  Get Behind Me (Guardian 1): dv+1, 5 ticks, cost 1 Legend, misc
  Cold Blood Rising (Jotunblut 1): dice+1 on Strength, scene, cost 1 Legend
  Smell of Rain (Sky 1): ''
  Harbor Watch (Guardian 1): ''
  Slack Tide (Water 1): ''
gear:
  axe: melee, dmg 5L, def -1, speed 5
  leathers: soak 2B 0L
wielded: axe
worn: leathers
health:
  lethal: 5
modifiers:
- label: Page's help
  effects:
  - stat: dice
    amount: 1
  until: action
---
name: Hal
concept: Fencing teacher with a family debt to settle
pantheon: Amatsukami
parent: Hachiman
nature: Perfectionist
traits:
  Legend: 2
  Strength: 3
  Dexterity: 5
  Stamina: 3
  Charisma: 2
  Manipulation: 2
  Appearance: 3
  Perception: 3
  Intelligence: 2
  Wits: 4
  Epic Dexterity: 1
  Epic Strength: 1
  Epic Wits: 1
  Epic Appearance: 1
  Academics: 1
  Art (Calligraphy): 2
  Athletics: 3
  Awareness: 3
  Brawl: 2
  Empathy: 2
  Fortitude: 3
  Integrity: 3
  Melee: 3
  Politics: 2
  Presence: 3
  Stealth: 3
virtues:
  Duty: 3
  Endurance: 1
  Intellect: 2
  Valor: 3
favored:
- Art
- Athletics
- Awareness
- Integrity
- Melee
- Politics
associated:
- Epic Dexterity
- Epic Wits
- Moon
- War
birthrights:
  Relic (Grandmother's blade): 4
  Creature (White dove): 1
powers:
  Single Brushstroke (Epic Dexterity): dice+2 on Melee, roll, cost 1 Legend
  Splitting Bamboo (Epic Strength): damage+2 on close, roll, cost 1 Legend
  Half a Beat Early (Epic Wits): speed-1, action, cost 1 Legend
  Perfect Poise (Epic Appearance): dice+2 on Presence, roll, cost 1 Legend
  Borrowed Banner (War 1): dice+1 on attack, scene, cost 1 Legend, misc
  Pale Reflection (Moon 1): dv+1, 5 ticks, cost 1 Legend
  Ask the Scabbard (Tsukumo-gami 1): cost 1 Willpower
  Measure of a Foe (War 1): ''
  Night Lantern (Moon 1): ''
  First Light (Sun 1): ''
gear:
  katana: melee, dmg 5L, acc 1, def 1, speed 5
wielded: katana
points:
  legend_spent: 1
modifiers:
- label: grappled
  effects:
  - stat: grappled
    amount: 1
  until: battle
---
name: Ivy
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
  Seen It Before (Epic Intelligence): dice+2 on Medicine, roll, cost 1 Legend
  Triage (Epic Wits): speed-1, action, cost 1 Legend
  Bedside Manner (Epic Charisma): dice+2 on Empathy, scene, cost 1 Legend
  A Face to Trust (Epic Appearance): dice+2 on Command, roll, cost 1 Legend
  Sheltering Wing (Guardian 1): soak+2, scene, cost 1 Legend, misc
  Bitter Draught (Health 1): dice+2 on poison, scene, cost 1 Legend
  Name in the Sand (Heku 1): cost 1 Willpower
  Pulse at a Glance (Health 1): ''
  Lamp Left Burning (Sun 1): ''
  Red Thread (Magic 1): ''
gear:
  staff: melee, dmg 3B, def 2, speed 6
  leathers: soak 2B 0L
wielded: staff
worn: leathers
health:
  bashing: 1
points:
  legend_spent: 1
modifiers:
- label: Bedside Manner
  effects:
  - stat: dice
    amount: 2
    'on': Empathy
- label: Blessing
  effects:
  - stat: successes
    amount: 1
    'on': Occult
  - stat: difficulty
    amount: -1
  until: removed
experience:
- points: 1
  reason: three-die stunt
hazards:
  running:
  - type: Disease
    name: influenza
    interval: 86400
    wait: 86400
    age: 172800
    virulence: 2
    incubation: 172800
    untreated: 1
    treated: 1
    treatment: 1
    sick: true
projects:
  by_name:
    The lost god:
      task:
        pool: Intelligence + Academics
        difficulty: 2
      goal: 12
      pace:
        unit: night
        limit: 6
      total: 5
      rolls: 2
---
name: Jon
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
  Epic Manipulation: 1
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
favored:
- Animal Ken
- Athletics
- Awareness
- Marksmanship
- Stealth
- Survival
associated:
- Epic Dexterity
- Epic Perception
- Animal
- Health
- Moon
birthrights:
  Relic (Silver compass): 3
  Creature (Grey hound): 2
powers:
  Between Heartbeats (Epic Dexterity): dice+2 on ranged, roll, cost 1 Legend
  Bent Grass (Epic Perception): dice+2 on Survival, scene, cost 1 Legend
  Snap of a Twig (Epic Wits): dv+1, 5 ticks, cost 1 Legend
  False Trail (Epic Manipulation): dice+2 on Stealth, roll, cost 1 Legend
  Hunter's Glare (Moon 1): dv-1, 5 ticks, cost 1 Legend, misc
  Field Dressing (Health 1): dice+2 on Medicine, roll, cost 1 Legend
  Arete (Marksmanship) 1: dice+1 on Marksmanship, until removed
  Hound's Whistle (Animal 1): ''
  Owl Hours (Moon 1): ''
  Know the Ground (Earth 1): ''
gear:
  knife: melee, dmg 2L, acc 1, speed 4
  pistol: marksmanship, dmg 3L, acc 1, speed 4, range 20, clip 15, gun, piercing
  bulletproof vest: soak 2B 2L, bulletproof
wielded: pistol
worn: bulletproof vest
health:
  lethal: 3
points:
  willpower_spent: 2
modifiers:
- label: visibility
  effects:
  - stat: difficulty
    amount: 1
    'on': sight
- label: immunity to "Hand over the key"
hazards:
  running:
  - type: Poison
    name: arsenic
    interval: 86400
    wait: 84570
    age: 1830
    diagnosed: true
    relief: 8
    damage:
      levels: 2
      harm: lethal
    toxicity: 3
    tolerance:
    - Stamina
    left: 9
  wounds:
  - 3
  - 1805
---
name: Kim
traits:
  Strength: 2
  Dexterity: 3
  Stamina: 2
  Wits: 2
  Perception: 3
  Athletics: 2
  Fortitude: 1
  Stealth: 2
virtues:
  Duty: 3
  Valor: 1
points:
  willpower_spent: 4
modifiers:
- label: visibility
  effects:
  - stat: difficulty
    amount: 2
    'on': sight
- label: prone
  effects:
  - stat: dv
    amount: -1
    'on': close
  - stat: dv
    amount: 1
    'on': ranged
  - stat: dice
    amount: -2
    unless: reflexive
  until: battle
hazards:
  running:
  - type: Hardship
    name: hunger
    interval: 86400
    wait: 86400
    age: 259200
    step: 1
    grace: 86400
    grace_dots: 2
    breaking: fatal
    recovery:
    - 1
    - 86400
    severity: 1
  - type: Environment
    name: numbing cold
    interval: 3600
    wait: 3600
    damage:
      levels: 1
      harm: bashing
    trauma: 1
---
name: Lee
adps:
  attributes:
    Body: 3
    Mind: 4
    Spirit: 4
  traits:
  - Climber
  - Tracker
  specials:
  - Runeblade
  stress:
    Body: 2
  tokens: 2
  xp: '5.00'
  challenges:
    '#20':
      opponent_name: Oli
      attempt:
        base: Body
        tokens: 1
        stake: {}
        label: Wrestling
  scene_awarded: 484
---
name: Max
---
name: Ned
concept: Fencing teacher with a family debt to settle
pantheon: Amatsukami
parent: Hachiman
nature: Perfectionist
traits:
  Legend: 2
  Strength: 3
  Dexterity: 5
  Stamina: 3
  Charisma: 2
  Manipulation: 2
  Appearance: 3
  Perception: 3
  Intelligence: 2
  Wits: 4
  Epic Dexterity: 1
  Epic Strength: 1
  Epic Wits: 1
  Epic Appearance: 1
  Academics: 1
  Art (Calligraphy): 2
  Athletics: 3
  Awareness: 3
  Brawl: 2
  Empathy: 2
  Fortitude: 3
  Integrity: 3
  Melee: 3
  Politics: 2
  Presence: 3
  Stealth: 3
virtues:
  Duty: 3
  Endurance: 1
  Intellect: 2
  Valor: 3
favored:
- Art
- Athletics
- Awareness
- Integrity
- Melee
- Politics
associated:
- Epic Dexterity
- Epic Wits
- Moon
- War
birthrights:
  Relic (Grandmother's blade): 4
  Creature (White dove): 1
powers:
  Single Brushstroke (Epic Dexterity): dice+2 on Melee, roll, cost 1 Legend
  Splitting Bamboo (Epic Strength): damage+2 on close, roll, cost 1 Legend
  Half a Beat Early (Epic Wits): speed-1, action, cost 1 Legend
  Perfect Poise (Epic Appearance): dice+2 on Presence, roll, cost 1 Legend
  Borrowed Banner (War 1): dice+1 on attack, scene, cost 1 Legend, misc
  Pale Reflection (Moon 1): dv+1, 5 ticks, cost 1 Legend
  Ask the Scabbard (Tsukumo-gami 1): cost 1 Willpower
  Measure of a Foe (War 1): ''
  Night Lantern (Moon 1): ''
  First Light (Sun 1): ''
gear:
  katana: melee, dmg 5L, acc 1, def 1, speed 5
  revolver: marksmanship, dmg 4L, acc 2, speed 5, range 20, clip 6, gun, piercing
wielded: katana
modifiers:
- label: last action
  effects:
  - stat: dv
    amount: -1
  until: refresh
---
name: Odin
---
name: Oli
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
  Anchor Swing (Epic Strength): damage+2 on close, roll, cost 1 Legend
  Salt-Cured Hide (Epic Stamina): soak+1, scene, cost 1 Legend
  Sea Legs (Epic Wits): dice+2 on Athletics, roll, cost 1 Legend
  Round for the House (Epic Charisma): dice+2 on Presence, roll, cost 1 Legend
  Following Wind (Sky 1): move+2, scene, cost 1 Legend
  Get Behind Me (Guardian 1): dv+1, 5 ticks, cost 1 Legend, misc
  Cold Blood Rising (Jotunblut 1): dice+1 on Strength, scene, cost 1 Legend
  Smell of Rain (Sky 1): ''
  Harbor Watch (Guardian 1): ''
  Slack Tide (Water 1): ''
gear:
  axe: melee, dmg 5L, def -1, speed 5
  leathers: soak 2B 0L
wielded: axe
worn: leathers
adps:
  attributes:
    Body: 2
    Mind: 4
    Spirit: 3
  specials:
  - Charm
  hindrances:
  - Winded
  tokens: 2
  xp: '0.25'
  scene_awarded: 484
---
name: Pia
concept: Singer of Jörð
nature: Rebel
traits:
  Strength: 2
  Dexterity: 3
  Stamina: 3
  Melee: 2
  Legend: 2
  Epic Strength: 1
  Science (Biology): 2
  Wits: 2
birthrights:
  Relic (Bronze torc): 2
points:
  legend_spent: 3
---
name: Rex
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
  Anchor Swing (Epic Strength): damage+2 on close, roll, cost 1 Legend
  Salt-Cured Hide (Epic Stamina): soak+1, scene, cost 1 Legend
  Sea Legs (Epic Wits): dice+2 on Athletics, roll, cost 1 Legend
  Round for the House (Epic Charisma): dice+2 on Presence, roll, cost 1 Legend
  Following Wind (Sky 1): move+2, scene, cost 1 Legend
  Get Behind Me (Guardian 1): dv+1, 5 ticks, cost 1 Legend, misc
  Cold Blood Rising (Jotunblut 1): dice+1 on Strength, scene, cost 1 Legend
  Smell of Rain (Sky 1): ''
  Harbor Watch (Guardian 1): ''
  Slack Tide (Water 1): ''
gear:
  axe: melee, dmg 5L, def -1, speed 5
  leathers: soak 2B 0L
wielded: axe
worn: leathers
health:
  lethal: 3
  bleeding: 3
  bleeding_ticks: 3
modifiers:
- label: prone
  effects:
  - stat: dv
    amount: -1
    'on': close
  - stat: dv
    amount: 1
    'on': ranged
  - stat: dice
    amount: -2
    unless: reflexive
  until: battle
---
name: Sam
---
name: Tom
---
name: Uma
---
name: Zoe
