"""Game time, counted in ticks. A tick is a second."""

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY
MONTH = 30 * DAY
YEAR = 365 * DAY
UNITS = {
    "year": YEAR,
    "month": MONTH,
    "week": WEEK,
    "day": DAY,
    "hour": HOUR,
    "minute": MINUTE,
    "second": 1,
}
MOST_YEARS = 10

EACH_ACTION = 0
"""The interval of what strikes whenever its victim acts."""
ACTION = 5
"""How long an action takes outside battle."""
