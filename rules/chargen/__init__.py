"""Making a character and improving one, by the game's tables.

| Module | Says |
|---|---|
| `legality`, `prerequisites`, `belongings` | What a sheet may never have, and how to mend it |
| `creation` | What a new character has spent, and whether they pass |
| `guide` | What to do next |
| `prices`, `purchases` | What things cost, and what XP may buy |
| `power_search` | Which powers of the table are open to someone |
"""
