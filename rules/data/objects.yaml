objects:
  cell phone: soak 2B 0L, health 2
  gun: soak 5B 4L, health 4
  window: soak 1B 0L, health 3
  safety window: soak 3B 0L, health 5
  bulletproof glass: soak 5B 3L, health 8
  house door: soak 3B 1L, health 10
  heavy door: soak 5B 3L, health 8
  iron door: soak 15B 10L, health 40
  blast door: soak 30B 18L, health 80
  chain link fence: soak 4B 2L, health 6
  brick wall: soak 14B 8L, health 40
  stone wall: soak 18B 12L, health 60
  # Starter values: the rules fix only the scale of Mass, and the cover.
  motorcycle: soak 4B 2L, health 10, mass 1, maneuver 2, cover 30
  small car: soak 5B 3L, health 16, mass 2, maneuver 1, cover 90
  car: soak 6B 4L, health 20, mass 3, maneuver 0, cover 90
  truck: soak 8B 6L, health 30, mass 6, maneuver -2, cover 90
  tank: soak 25B 20L, health 60, mass 10, maneuver -3, cover 90
