"""Sheets as people type and post them. Known traits are found in the text, whatever its layout.

| Step | Module |
|---|---|
| Take away markup, or turn an export into lines | `layout`, `own_sheet`, `exports` |
| Put each number beside its name | `columns`, `tables` |
| Go through the lines, and follow the headings | `reader`, `labels` |
| Find what a line holds | `cells`, `powers`, `birthrights`, `gear`, `parents`, `stat_blocks` |
| Give each trait one rating | `resolving` |
| Refuse whatever is left | `typed` |
| Or leave it out, with what is not the character's own | `pasted`, `ownership` |
"""
