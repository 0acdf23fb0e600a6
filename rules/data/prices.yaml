# Starter values, not all checked against the published tables. A game may replace any row.
# bonus: bonus points for a dot at creation.  new: XP for a first dot.
# xp: for a further dot, times the current rating; for a Boon, times its level.  less: off that.
prices:
  Bonus points: bonus 15
  Attribute: bonus 4, xp 4
  Ability: bonus 2, new 3, xp 2, less 0
  Favored Ability: bonus 1, new 3, xp 2, less 1
  Epic: bonus 5, new 10, xp 5
  Associated Epic: bonus 4, new 8, xp 4
  Boon: bonus 5, xp 5
  Associated Boon: bonus 4, xp 4
  Knack: bonus 3, xp 5
  Birthright: bonus 1
  High Birthright: bonus 2 # Each dot past the third.
  Virtue: bonus 3, xp 3
  Willpower: bonus 2, xp 2
  Legend: bonus 7, xp 8

# What a new character has. A sheet gets the last row whose Legend it has reached. Starter values:
# only the Hero's are well attested. A row with no bonus has the "Bonus points" above.
budgets:
  Hero: legend 2, attributes 8/6/4, abilities 30, powers 10, birthrights 5, virtues 5, highest 5
  Demigod: >-
    legend 5, attributes 12/9/6, abilities 30, powers 20, birthrights 10, virtues 5, highest 8,
    bonus 30
  God: >-
    legend 9, attributes 16/12/8, abilities 30, powers 30, birthrights 15, virtues 5, highest 12,
    bonus 45
