# One Hero for each of six pantheons. Each passes +sheet/check, most with all their bonus points left.
pregens:
  brawler: >-
    legend 2, str 5, dex 3, sta 3, cha 3, man 2, app 2, per 3, int 2, wits 4, epic str 1,
    epic sta 1, epic wits 1, epic cha 1, athletics 3, awareness 3, brawl 3, command 1,
    control (boat) 2, craft (smithing) 2, fortitude 3, integrity 2, melee 3, presence 3,
    survival 2, thrown 3, courage 3, endurance 3, expression 1, loyalty 2, leathers
      Concept: Trawler deckhand who never learned to back down
      Divine parent: Thor; Nature: Bravo
      Knacks: Crushing Grip, Self-Healing, Opening Gambit, Inspirational Figure
      Boons: Sky's Grace, Weather Witch, Vigil Brand, Warning Line, Blessing of Bravery
      Boons: Bestial Endowment
      Gear: axe of storms=axe, relic 3, Sky, Guardian, War
      Ally: Soot=raven
      Ally: deckhand x5=thug
  duelist: >-
    legend 2, str 3, dex 5, sta 3, cha 2, man 2, app 3, per 3, int 2, wits 4, epic dex 1,
    epic str 1, epic wits 1, epic app 1, epic cha 1, academics 1, art (calligraphy) 2, athletics 3,
    awareness 3, brawl 2, command 2, fortitude 3, integrity 3, melee 3, politics 2, presence 3,
    stealth 3, duty 3, endurance 1, intellect 2, valor 3
      Concept: Fencing teacher with a family debt to settle
      Divine parent: Hachiman; Nature: Perfectionist
      Knacks: Untouchable Opponent, Holy Bound, Rabbit Reflexes, Serpent's Gaze, Charmer
      Boons: Blessing of Bravery, Vigil Brand, Warning Line, Animal Communication
      Boons: The Wakeful Spirit
      Gear: katana of banners=katana, relic 3, War, Guardian, Animal
      Gear: war fan=relic 1, dice+1 on command
      Ally: Shiro=dove
  marksman: >-
    legend 2, str 2, dex 4, sta 3, cha 2, man 3, app 2, per 5, int 2, wits 4, epic dex 1,
    epic per 1, epic wits 1, epic sta 1, epic int 1, animal ken 2, athletics 3, awareness 3,
    brawl 2, control (car) 2, fortitude 2, integrity 2, investigation 3, larceny 1, marksmanship 3,
    melee 1, stealth 3, survival 3, expression 1, intellect 2, valor 3, vengeance 3, knife,
    bulletproof vest, pistol
      Concept: Park ranger on the trail of something that is not a bear
      Divine parent: Artemis; Nature: Loner
      Knacks: Trick Shooter, Subliminal Warning, Monkey in the Middle, Self-Healing, Perfect Memory
      Boons: Arete (Marksmanship) 1, Arete (Stealth) 1, Smoking Mirror, Night Eyes, Assess Health
      Gear: silver compass=relic 3, Moon, Darkness, Health
      Ally: Ash=hound
  healer: >-
    legend 4, str 2, dex 3, sta 2, cha 4, man 2, app 3, per 3, int 4, wits 4, epic int 1,
    epic wits 1, epic cha 1, epic app 1, academics 3, athletics 2, awareness 3, command 3,
    empathy 3, fortitude 2, integrity 3, medicine 3, melee 3, occult 3, science (biology) 2,
    conviction 2, harmony 3, order 1, piety 3, leathers
      Concept: Night-shift doctor who argues with death, and wins
      Divine parent: Isis; Nature: Caregiver
      Knacks: Blockade of Reason, Meditative Focus, Inspirational Figure, Serpent's Gaze
      Boons: Heal/Infect, Bolster, Assess Health
      Gear: staff of knots=staff, relic 3, Health, Guardian, dice+1 on medicine
      Ally: orderly x10=bystander
  champion: >-
    legend 2, str 4, dex 4, sta 3, cha 3, man 2, app 2, per 4, int 2, wits 3, epic str 1,
    epic sta 1, epic dex 1, epic cha 1, epic per 1, athletics 3, awareness 3, brawl 3, command 3,
    empathy 1, fortitude 3, integrity 2, medicine 1, melee 3, presence 3, survival 2, thrown 3,
    conviction 2, courage 3, duty 3, loyalty 1, javelin, leathers
      Concept: Wrestler who never takes off the mask
      Divine parent: Huitzilopochtli; Nature: Gallant
      Knacks: Holy Rampage, Damage Conversion, Cat's Grace, Never Say Die, Predatory Focus
      Boons: Maguey Sting, Penetrating Glare, Blessing of Bravery, Vigil Brand, Warning Line
      Gear: obsidian sword=long sword, relic 3, Sun, War, Guardian
      Ally: Xiuh=eagle
  medium: >-
    legend 2, str 2, dex 3, sta 2, cha 5, man 3, app 3, per 4, int 2, wits 3, epic cha 1,
    epic man 1, epic app 1, epic per 1, epic dex 1, athletics 2, awareness 3, brawl 1, command 3,
    empathy 3, fortitude 2, integrity 3, larceny 2, marksmanship 3, occult 3, politics 2,
    presence 3, harmony 2, order 1, piety 3, vengeance 3, knife, revolver
      Concept: Funeral director whose clients keep talking
      Divine parent: Baron Samedi; Nature: Libertine
      Knacks: Charmer, Overt Order, Dreadful Mien, Subliminal Warning, Untouchable Opponent
      Boons: Rada's Eyes, Death Senses, Delay Rot, Night Eyes, Unerring Orientation
      Gear: top hat=relic 3, Death, Darkness, Psychopomp
      Ally: pallbearer x10=zombie
