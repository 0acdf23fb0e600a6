powers:
  Frost Immunity: >-
    Frost 1, doubt whether weapons of ice still wound, ignore cold, always,
    as ice=ignore footing, self, reflexive, only on bare ice
  Uller's Stride: >-
    Frost 2, doubt its duration and whether a long jump gains twice as much, move+5, scene, cost 1
    legend, self, only on fairly flat ground or water,
    as leap=jump+5, roll, while Uller's Stride, self, reflexive, only as a stunt
  Hrimthurssar's Touch: >-
    Frost 3, doubt its duration, damage+legend/2 on unarmed or melee, from cold, scene, cost 1
    legend and 1 wp, self, only unarmed or with a metal weapon,
    as freeze=yields legend: cubic yards of liquid frozen, while Hrimthurssar's Touch, cost 1
    legend, self
  Frozen Panoply: >-
    Frost 4, doubt its rolls and every item's numbers,
    as armor=roll wits+athletics, armor+5 unless aggravated, mobility-2, cost 1 legend, only in
    place of other armor,
    as bow=roll wits+marksmanship, end armed, state armed, weapon marksmanship acc 1 dmg 3L speed 6,
    cost 1 legend, only for 20 arrows,
    as club=roll wits+melee, end armed, state armed, weapon melee acc -1 dmg 5B def -1 speed 5, cost
    1 legend,
    as spear=roll wits+melee, end armed, state armed, weapon melee acc 0 dmg 3L def 1 speed 5, cost
    1 legend,
    as sword=roll wits+melee, end armed, state armed, weapon melee acc 1 dmg 4L def 1 speed 4, cost
    1 legend,
    as javelin=roll wits+melee, end armed, state armed, weapon thrown acc 0 dmg 3L speed 6, cost 1
    legend,
    as object=roll wits+craft, cost 1 legend, self, only for a thing of ice that is more than a
    plain block,
    as shelter=roll wits+survival, yields x: people sheltered, cost x legend, self
  Winter's Mercy: >-
    Frost 5, ignore cold, scene, cost 1 legend each,
    as ice=ignore footing, reflexive, only on bare ice and for those who have this gift
  Chill the Blood: >-
    Frost 6, roll per+marksmanship vs target legend, speed+1, dex-1, scene, cost 1 legend, 1 target,
    only in sight,
    as again=roll per+marksmanship vs target legend, dex-1, stacks, scene, cost 1 legend, 1 target,
    only on someone already chilled, note at Dexterity 0, make them Inactive
  Blizzard Call: >-
    Frost 7, doubt its damage and penalties, roll sta+craft, state storming, yields 5 times
    successes: yards of radius, within 50 times legend yards, cost 3 legend and 1 wp, self, note you
    bring cold, snow, ice, an avalanche or a crevasse; the storyteller sets the harm
  Frozen Heart: Frost 8, roll man+empathy against willpower+legend, cost 4 legend
  Flash Freeze: Frost 9, roll sta+survival vs target legend, cost 5 legend
  Ymir's Hand: Frost 10, roll dex+craft, cost 15 legend
  Avatar of Frost: Frost 11, cost 30 legend and 1 wp, self
