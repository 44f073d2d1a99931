// A game's pages.

import { h } from "./dom.js";

export const styles = [];

export function seat(app) {
  return h("main.lobby", null, display(app),
    h("button", { onclick: () => app.say("+1") }, "+1"),
    h("button.primary", { onclick: () => app.say("end") }, "End turn"));
}

export function display({ page }) {
  return page.body.players.map((player) => h("p", null, `${player.name} ${player.life ?? player.amber}`));
}
