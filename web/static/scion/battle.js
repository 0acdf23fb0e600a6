// Keeps the battle page in step with the game.

import { connect, retitle, say } from "./live.js";

const place = document.getElementById("place");
const announcer = document.getElementById("announcer");
const gameName = document.title.slice(document.title.lastIndexOf(" - "));

const game = connect({
  hello: (_, login) => game.send("scion_watch", [login, Number(place.dataset.room)]),
  onPart() {
    say(announcer, document.getElementById("up-now").textContent);
    say(place, document.querySelector("[data-place]")?.dataset.place ?? place.textContent);
    retitle(`Battle in ${place.textContent}${gameName}`);
  },
});
