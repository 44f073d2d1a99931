// What everyone may see: who is still picking, the pairings and the standings.

import { h } from "./dom.js";

/** @typedef {import("./draft.js").App} App */
/** @typedef {import("./draft.js").Guest} Guest */

/** @type {Record<string, string>} */
const STATUSES = { picked: "✓ picked", "no codex": "building" };
/** @type {Record<string, string[]>} What a player who has no match is told. */
const WAITS = {
  ready: ["Waiting for a pairing", "It appears here when the organiser makes it."],
  finished: ["All matches played", "Thank you for playing."],
  closed: ["Your brawl has closed", "Your record stands."],
  "no bag": ["No bag yet", "This pod drafted on paper. The organiser enters your bag."],
};

/** @param {import("./draft.js").Brawl} body */
export function heading({ brawl, tome, pick }) {
  return pick ? `Tome ${tome} · Pick ${pick}` : `Chaos Brawl: ${brawl}`;
}

/** Lists the players: by seat, and by place once there are matches. @param {App} app */
export function players(app) {
  const { players, matches } = app.page.body;
  const ranked = matches.length > 0;
  const rows = [...players]
    .sort((one, other) => one.place - other.place)
    .map((guest) =>
      h(
        "li",
        { key: guest.name, class: guest.name === app.page.me && "me" },
        ranked && h("span.quiet", null, guest.place),
        h("b", null, guest.name),
        h("span.status", { class: guest.status === "picked" && "done" }, status(app, guest)),
        ranked && h("b.record", null, guest.record),
      ),
    );
  return h("ul.guests", { "aria-label": "Players" }, rows);
}

/** @param {App} app @param {Guest} guest */
function status(app, { status, seconds_left, opponent }) {
  if (opponent) return `playing ${opponent}`;
  return seconds_left === null
    ? (STATUSES[status] ?? status)
    : `picking ${app.clock(seconds_left)}`;
}

/** @param {App} app @param {Guest} me */
export function pairingPage(app, me) {
  const { brawl, matches, codex } = app.page.body;
  const own = matches.filter((match) => match.players.includes(me.name));
  const now = own.find((match) => match.winner === null);
  const [title, more] = WAITS[me.status] ?? WAITS.ready;
  return h(
    "main.brawl",
    null,
    h(
      "header.brawl-top",
      null,
      h("h1", null, h("small", null, `${me.name} · ${brawl}`), " ", "The gauntlet"),
      codex &&
        me.status !== "closed" &&
        h("button", { onclick: () => app.say("edit") }, "My codex"),
    ),
    h(
      "div.brawl-body",
      { key: "gauntlet" },
      h(
        "section.pairing",
        { role: "status", class: now && "paired" },
        now
          ? [
              h("p", null, `Match ${now.number}: you play`),
              h("h2", null, me.opponent),
              h("p", null, `Your record is ${me.record}.`),
            ]
          : [h("h2", null, title), h("p", null, more)],
      ),
      players(app),
      own.filter((match) => match !== now).map((match) => h("p.quiet", null, match.text)),
    ),
  );
}
