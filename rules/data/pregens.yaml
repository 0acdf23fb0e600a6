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
      Knacks: Crushing Grip, Self-Healing, Opening Gambit, Inspirational Figure
      Boons: Sky's Grace, Aegis, Battle Cry, Blessing of Bravery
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
      Knacks: Untouchable Opponent, Holy Bound, Rabbit Reflexes, Serpent's Gaze
      Boons: Blessing of Bravery, Battle Cry, The Helpful Spirit
  marksman: >-
    legend 2, str 2, dex 4, sta 3, cha 2, man 3, app 2, per 5, int 2, wits 4, epic dex 1,
    epic per 1, epic wits 1, epic sta 1, animal ken 2, athletics 3, awareness 3, brawl 2,
    control (car) 2, fortitude 2, integrity 2, investigation 3, larceny 1, marksmanship 3,
    melee 1, stealth 3, survival 3, expression 1, intellect 2, valor 3, vengeance 3, knife,
    bulletproof vest, pistol
      Concept: Park ranger on the trail of something that is not a bear
      Pantheon: Dodekatheon; Divine parent: Artemis; Nature: Loner
      Favored: Animal Ken, Athletics, Awareness, Marksmanship, Stealth, Survival
      Associated: Epic Dexterity, Epic Perception, Animal, Health, Moon
      Birthrights: Relic (Silver compass) 3, Creature (Grey hound) 2
      Knacks: Trick Shooter, Subliminal Warning, Monkey in the Middle, Self-Healing
      Boons: Arete (Marksmanship) 2, Animal Aspect, Night Eyes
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
      Knacks: Blockade of Reason, Meditative Focus, Inspirational Figure, Serpent's Gaze
      Boons: Heal/Infect, Bolster, Fire Immunity
