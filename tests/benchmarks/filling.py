"""Making a long journal out of copies of a short one that was really played."""

from scion.world.documents import Codec
from tests.harness.stored import connect

TOTALS = Codec(dict[int, list[int]])

_SHIFTS = """
WITH RECURSIVE copies(shift) AS (
    SELECT :played UNION ALL SELECT shift + :played FROM copies WHERE shift + :played < :wanted
)
"""
_ENTRIES = """
INSERT INTO scion_entry
    (number, at, room_id, room_name, by_name, typed, scene, undo_stack, undoes, amends, document)
SELECT number + shift, at, room_id, room_name, by_name, typed,
    scene + shift, undo_stack + shift, undoes + shift, amends + shift,
    json_replace(document, '$.content.number', number + shift, '$.content.undoes', undoes + shift)
FROM copies CROSS JOIN scion_entry WHERE number <= :played
"""
_MENTIONS = """
, originals AS MATERIALIZED (SELECT * FROM scion_mention)
INSERT INTO scion_mention (key, entry_id, rolled)
SELECT key, entry_id + shift, rolled FROM copies CROSS JOIN originals
"""


def last_number(game):
    with connect(game) as database:
        return database.execute("SELECT max(number) FROM scion_entry").fetchone()[0]


def fill(game, wanted):
    """The journal must end where its dice have just been totalled, at a divisor of `wanted`."""
    played = last_number(game)
    with connect(game) as database:
        database.execute("BEGIN")
        for statement in (_ENTRIES, _MENTIONS):
            database.execute(_SHIFTS + statement, {"played": played, "wanted": wanted})
        for key, document in database.execute(
            "SELECT key, document FROM scion_dicetotals"
        ).fetchall():
            faces = {
                sides: [count * wanted // played for count in counts]
                for sides, counts in TOTALS.load(document).items()
            }
            database.execute(
                "UPDATE scion_dicetotals SET through = ?, document = ? WHERE key = ?",
                (wanted, TOTALS.dump(faces), key),
            )
        database.execute("COMMIT")
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    assert last_number(game) == wanted
