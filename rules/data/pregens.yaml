# Their Knacks and Boons are our own inventions, there to show what +power can do.
pregens:
  brawler: >-
    legend 2, str 5, dex 3, sta 3, cha 3, man 2, app 2, per 3, int 2, wits 4, epic str 1,
    epic sta 1, epic wits 1, epic cha 1, athletics 3, awareness 3, brawl 3, command 1,
    control (boat) 2, craft (smithing) 2, fortitude 3, integrity 2, melee 3, presence 3,
    survival 2, thrown 3, courage 3, endurance 3, expression 1, loyalty 2, leathers, axe
      Concept: Trawler deckhand who never learned to back down
      Pantheon: Aesir; Divine parent: Thor; Nature: Bravo
      Favored: Athletics, Brawl, Control, Fortitude, Melee, Presence
      Associated: Epic Strength, Epic Stamina, Guardian, Sky
      Birthrights: Relic (Storm-iron axe) 3, Guide (The old skipper) 2
      Knack: Anchor Swing (Epic Strength) = damage+2 on close, roll, cost 1 legend
      Knack: Salt-Cured Hide (Epic Stamina) = soak+1, scene, cost 1 legend
      Knack: Sea Legs (Epic Wits) = dice+2 on Athletics, roll, cost 1 legend
      Knack: Round for the House (Epic Charisma) = dice+2 on Presence, roll, cost 1 legend
      Boon: Following Wind (Sky 1) = move+2, scene, cost 1 legend
      Boon: Get Behind Me (Guardian 1) = dv+1, 5 ticks, cost 1 legend, misc
      Boon: Cold Blood Rising (Jotunblut 1) = dice+1 on Strength, scene, cost 1 legend
      Boons: Smell of Rain (Sky 1), Harbor Watch (Guardian 1), Slack Tide (Water 1)
  duelist: >-
    legend 2, str 3, dex 5, sta 3, cha 2, man 2, app 3, per 3, int 2, wits 4, epic dex 1,
    epic str 1, epic wits 1, epic app 1, academics 1, art (calligraphy) 2, athletics 3,
    awareness 3, brawl 2, empathy 2, fortitude 3, integrity 3, melee 3, politics 2, presence 3,
    stealth 3, duty 3, endurance 1, intellect 2, valor 3, katana
      Concept: Fencing teacher with a family debt to settle
      Pantheon: Amatsukami; Divine parent: Hachiman; Nature: Perfectionist
      Favored: Art, Athletics, Awareness, Integrity, Melee, Politics
      Associated: Epic Dexterity, Epic Wits, Moon, War
      Birthrights: Relic (Grandmother's blade) 4, Creature (White dove) 1
      Knack: Single Brushstroke (Epic Dexterity) = dice+2 on Melee, roll, cost 1 legend
      Knack: Splitting Bamboo (Epic Strength) = damage+2 on close, roll, cost 1 legend
      Knack: Half a Beat Early (Epic Wits) = speed-1, action, cost 1 legend
      Knack: Perfect Poise (Epic Appearance) = dice+2 on Presence, roll, cost 1 legend
      Boon: Borrowed Banner (War 1) = dice+1 on attack, scene, cost 1 legend, misc
      Boon: Pale Reflection (Moon 1) = dv+1, 5 ticks, cost 1 legend
      Boon: Ask the Scabbard (Tsukumo-gami 1) = cost 1 willpower
      Boons: Measure of a Foe (War 1), Night Lantern (Moon 1), First Light (Sun 1)
  marksman: >-
    legend 2, str 2, dex 4, sta 3, cha 2, man 3, app 2, per 5, int 2, wits 4, epic dex 1,
    epic per 1, epic wits 1, epic man 1, animal ken 2, athletics 3, awareness 3, brawl 2,
    control (car) 2, fortitude 2, integrity 2, investigation 3, larceny 1, marksmanship 3,
    melee 1, stealth 3, survival 3, expression 1, intellect 2, valor 3, vengeance 3, knife,
    bulletproof vest, pistol
      Concept: Park ranger on the trail of something that is not a bear
      Pantheon: Dodekatheon; Divine parent: Artemis; Nature: Loner
      Favored: Animal Ken, Athletics, Awareness, Marksmanship, Stealth, Survival
      Associated: Epic Dexterity, Epic Perception, Animal, Health, Moon
      Birthrights: Relic (Silver compass) 3, Creature (Grey hound) 2
      Knack: Between Heartbeats (Epic Dexterity) = dice+2 on ranged, roll, cost 1 legend
      Knack: Bent Grass (Epic Perception) = dice+2 on Survival, scene, cost 1 legend
      Knack: Snap of a Twig (Epic Wits) = dv+1, 5 ticks, cost 1 legend
      Knack: False Trail (Epic Manipulation) = dice+2 on Stealth, roll, cost 1 legend
      Boon: Hunter's Glare (Moon 1) = dv-1, 5 ticks, cost 1 legend, misc
      Boon: Field Dressing (Health 1) = dice+2 on Medicine, roll, cost 1 legend
      Boon: Arete (Marksmanship) 1 = dice+1 on Marksmanship, until removed
      Boons: Hound's Whistle (Animal 1), Owl Hours (Moon 1), Know the Ground (Earth 1)
  healer: >-
    legend 2, str 2, dex 3, sta 2, cha 4, man 2, app 3, per 3, int 4, wits 4, epic int 1,
    epic wits 1, epic cha 1, epic app 1, academics 3, athletics 2, awareness 3, command 3,
    empathy 3, fortitude 2, integrity 3, medicine 3, melee 3, occult 3, science (biology) 2,
    conviction 2, harmony 3, order 1, piety 3, leathers, staff
      Concept: Night-shift doctor who argues with death, and wins
      Pantheon: Pesedjet; Divine parent: Isis; Nature: Caregiver
      Favored: Academics, Command, Empathy, Integrity, Medicine, Occult
      Associated: Epic Charisma, Epic Intelligence, Guardian, Health, Magic
      Birthrights: Relic (Knotted staff) 3, Followers (Ward volunteers) 2
      Knack: Seen It Before (Epic Intelligence) = dice+2 on Medicine, roll, cost 1 legend
      Knack: Triage (Epic Wits) = speed-1, action, cost 1 legend
      Knack: Bedside Manner (Epic Charisma) = dice+2 on Empathy, scene, cost 1 legend
      Knack: A Face to Trust (Epic Appearance) = dice+2 on Command, roll, cost 1 legend
      Boon: Sheltering Wing (Guardian 1) = soak+2, scene, cost 1 legend, misc
      Boon: Bitter Draught (Health 1) = dice+2 on poison, scene, cost 1 legend
      Boon: Name in the Sand (Heku 1) = cost 1 willpower
      Boons: Pulse at a Glance (Health 1), Lamp Left Burning (Sun 1), Red Thread (Magic 1)
