"""The process in which a real game makes its forecasts."""

from time import sleep

import psutil

from scion.server.launcher.processes import SERVER
from scion.world.spare_cores import usable_cores
from tests.harness.reading import assert_shows


def test_it_answers_while_play_goes_on_and_ends_with_the_game(live_game):
    sam, ana = live_game.player("Sam"), live_game.player("Ana")
    sam.send("+scene/start")
    ana.send("+scene/join")
    sam.send("+npc ogre=attack 40, damage 60L, dodge 40")
    sam.write("+odds/battle")
    assert_shows(sam.expect("foes' side wins 100%"), "Ana falls 100%")
    sam.write("+odds/battle with ogre=attack 39")
    sam.expect("Forecast with ogre=attack 39")

    # A crowd's stalemate uses all the time that there is.
    sam.send("+odds/battle without ogre with wall x60=attack 1, damage 1B, dodge 40")
    (forecaster,) = SERVER.find(live_game.folder).children()
    assert "Another forecast" in sam.send("+odds/battle")
    assert "penalty" in ana.send("+health")
    while usable_cores() > 1 and not forecaster.children():
        sleep(0.05)
    helpers = forecaster.children()
    live_game.reload()
    assert not forecaster.is_running()
    sam.expect("The forecast could not be finished")
    alive = psutil.wait_procs(helpers, timeout=10)[1]
    assert all(one.status() == psutil.STATUS_ZOMBIE for one in alive)
    assert not any(sign in live_game.server_log for sign in ("Traceback", "A forecast failed"))
