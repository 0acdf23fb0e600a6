// Keeps the battle page in step with the game.

import { connect, retitle, say } from "./live.js";

const announcer = document.getElementById("announcer");
const gameName = document.title.slice(document.title.lastIndexOf(" - "));
const place = () => document.querySelector("#place span");

const game = connect({
  hello: (login) => game.send("scion_watch", [login, Number(place().dataset.room), Number(place().dataset.scene)]),
  onPart() {
    say(announcer, document.getElementById("up-now").textContent);
    retitle(`Battle in ${place().textContent}${gameName}`);
    // So that a reload, or a link that is mended, finds the fight wherever its scene has moved.
    const { address } = place().dataset;
    if (address !== location.pathname + location.search) history.replaceState(null, "", address);
  },
});
