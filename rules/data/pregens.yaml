pregens:
  brawler: >-
    legend 2, str 5, dex 3, sta 3, cha 3, man 2, app 2, per 3, int 2, wits 4, epic str 1,
    epic sta 1, epic wits 1, athletics 3, awareness 3, brawl 3, command 1, control (boat) 2,
    craft (smithing) 2, fortitude 3, integrity 2, melee 3, presence 3, survival 2, thrown 3,
    courage 3, endurance 3, expression 1, loyalty 2, leathers, axe
  duelist: >-
    legend 2, str 3, dex 5, sta 3, cha 2, man 2, app 3, per 3, int 2, wits 4, epic dex 1,
    epic str 1, epic wits 1, academics 1, art (calligraphy) 2, athletics 3, awareness 3, brawl 2,
    empathy 2, fortitude 3, integrity 3, melee 3, politics 2, presence 3, stealth 3, duty 3,
    endurance 1, intellect 2, valor 3, katana
  marksman: >-
    legend 2, str 2, dex 4, sta 3, cha 2, man 3, app 2, per 5, int 2, wits 4, epic dex 1,
    epic per 1, epic wits 1, animal ken 2, athletics 3, awareness 3, brawl 2, control (car) 2,
    fortitude 2, integrity 2, investigation 3, larceny 1, marksmanship 3, melee 1, stealth 3,
    survival 3, expression 1, intellect 2, valor 3, vengeance 3, knife, bulletproof vest, pistol
  healer: >-
    legend 2, str 2, dex 3, sta 2, cha 4, man 2, app 3, per 3, int 4, wits 4, epic int 1,
    epic wits 1, epic cha 1, academics 3, athletics 2, awareness 3, command 3, empathy 3,
    fortitude 2, integrity 3, medicine 3, melee 3, occult 3, science (biology) 2, conviction 2,
    harmony 3, order 1, piety 3, leathers, staff
