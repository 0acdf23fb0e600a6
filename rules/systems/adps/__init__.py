"""ADPS, built on chaosgrenade's Awesome Dice Pool System."""
