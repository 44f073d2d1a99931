// A Chaos Brawl on a phone: the draft, then the codex, then the matches.

import { h } from "./dom.js";
import { codexPage } from "./draft-codex.js";
import { pickPage } from "./draft-pick.js";
import { heading, pairingPage, players } from "./draft-room.js";

/**
 * @typedef {object} Guest
 * @property {string} name
 * @property {string} status
 * @property {number | null} seconds_left
 * @property {number} place
 * @property {string} record
 * @property {string | null} opponent
 */
/**
 * @typedef {object} Codex
 * @property {Record<string, Record<string, number>>} piles
 * @property {Record<string, number>} sizes
 * @property {string[]} fluxes
 * @property {string[]} problems
 * @property {boolean} entered
 * @property {boolean} editing
 */
/**
 * @typedef {object} Brawl From `seconds` on, only a seat is sent these.
 * @property {string} brawl
 * @property {number | null} tome
 * @property {number | null} pick
 * @property {Guest[]} players
 * @property {{number: number, players: string[], winner: string | null, text: string}[]} matches
 * @property {number} seconds
 * @property {boolean} timed
 * @property {string[]} scrolls
 * @property {string | null} marked
 * @property {string[]} bag
 * @property {string | null} last
 * @property {boolean} timed_out
 * @property {Codex | null} codex
 * @property {Record<string, import("./draft-scroll.js").Face>} faces
 */
/** @typedef {import("./main.js").App<Brawl>} App */

export const styles = ["draft.css"];
export const freeing = "On the laptop, choose your name and press f.";

/** @param {App} app */
export function seat(app) {
  const { players, codex } = app.page.body;
  const me = /** @type {Guest} */ (players.find(({ name }) => name === app.page.me));
  if (["not started", "picking", "picked"].includes(me.status)) return pickPage(app, me);
  return codex?.editing && me.status !== "closed"
    ? codexPage(app, codex, me.opponent)
    : pairingPage(app, me);
}

/** @param {App} app */
export function display(app) {
  return h(
    "main.brawl-display",
    null,
    h("section", null, h("h1", null, heading(app.page.body)), players(app)),
    app.page.seats.some((each) => !each.taken) &&
      h(
        "figure",
        null,
        h("img", { src: "qr.svg", alt: "This table's QR code" }),
        h("figcaption", null, "Scan to sit down"),
      ),
  );
}
