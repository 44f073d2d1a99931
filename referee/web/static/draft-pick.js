// One pick: a tap marks a scroll, which is what the clock would take, and the button takes it.

import { h } from "./dom.js";
import { players } from "./draft-room.js";
import { card, charts, scroll, tint } from "./draft-scroll.js";

/** @typedef {import("./draft.js").App} App */
/** @typedef {import("./draft.js").Guest} Guest */

const HURRY = 10;

/** @param {App} app @param {Guest} me */
export function pickPage(app, me) {
  const { tome, pick, bag } = app.page.body;
  const left = me.seconds_left && me.seconds_left - (performance.now() - app.link.received) / 1000;
  return h(
    "main.brawl",
    { class: left !== null && left <= HURRY && "hurry" },
    h(
      "header.brawl-top",
      null,
      h("h1", null, h("small", null, `${me.name} · Tome ${tome}`), " ", `Pick ${pick}`),
      me.seconds_left !== null && h("b.pick-clock", { role: "timer" }, app.clock(me.seconds_left)),
      h("button", { onclick: () => app.open(() => bagSheet(app)) }, `Bag ${bag.length}`),
    ),
    h("div.fuse", {
      key: `${tome} ${pick}`,
      style: { "--share": Math.max(0, left ?? 0) / app.page.body.seconds },
    }),
    me.status === "picking"
      ? openTome(app, me)
      : me.status === "picked"
        ? waiting(app)
        : closedTome(app),
  );
}

/** Sends a line that holds for this pick alone. @param {App} app @param {string} line @param {string | null} [mark] */
function say(app, line, mark) {
  const at = app.page.body.bag.length + 1;
  return app.say(`at ${at} ${line}`, { note: { at, mark, taking: line.startsWith("pick") } });
}

/** @param {App} app @param {Guest} me */
function openTome(app, me) {
  const { scrolls, faces, bag, marked: saved } = app.page.body;
  const sent = app.link.taps
    .map((tap) => tap.note)
    .filter((note) => note?.at === bag.length + 1)
    .pop();
  const marked = sent ? sent.mark : saved;
  const number = (/** @type {string} */ name) => scrolls.indexOf(name) + 1;
  const timed = me.seconds_left !== null;

  const choices = scrolls.map((name) => {
    const held = bag.filter((other) => other === name).length;
    const props = {
      key: name,
      class: tint(faces[name]),
      role: "radio",
      "aria-checked": name === marked,
      onclick: () => name === marked || sent?.taking || say(app, `mark ${number(name)}`, name),
    };
    return h(
      "button.scroll",
      props,
      scroll(name, faces[name], held > 0 && h("span.tag", null, `${held} in your bag`)),
    );
  });
  return [
    h(
      "div.brawl-body",
      { key: `tome ${bag.length}`, created: () => bag.length && navigator.vibrate?.(40) },
      lastPick(app),
      h("div.scrolls", { role: "radiogroup", "aria-label": "The tome" }, choices),
    ),
    h(
      "footer.brawl-foot",
      null,
      h(
        "button.primary",
        {
          disabled: !marked || sent?.taking,
          onclick: () => say(app, `pick ${number(marked)}`, marked),
        },
        marked ? `Take ${marked}` : "Tap a scroll to mark it",
      ),
      timed &&
        h(
          "small.quiet",
          null,
          `At 0:00 you get ${marked ? "the marked scroll" : `the first, ${scrolls[0]}`}.`,
        ),
    ),
  ];
}

/** @param {App} app */
function lastPick(app) {
  const { last, timed_out } = app.page.body;
  return (
    last &&
    h(
      "p.last-pick",
      { role: "status", class: timed_out && "late" },
      timed_out ? "Time ran out: you got " : "You took ",
      h("b", null, last),
      ".",
    )
  );
}

/** @param {App} app */
function closedTome(app) {
  const { bag } = app.page.body;
  return [
    h(
      "div.brawl-body.middle",
      { key: "closed" },
      h("div.tome-back", { "aria-hidden": true }),
      h("p", null, bag.length ? "The draft is paused." : "Take one scroll, and pass the rest on."),
      players(app),
    ),
    h(
      "footer.brawl-foot",
      null,
      h(
        "button.primary",
        { onclick: () => say(app, "start", app.page.body.marked) },
        "Open my tome",
      ),
      app.page.body.timed && h("small.quiet", null, "That starts your clock."),
    ),
  ];
}

/** @param {App} app */
function waiting(app) {
  const { last, faces } = app.page.body;
  return h(
    "div.brawl-body",
    { key: "waiting" },
    lastPick(app),
    last && card(last, faces[last]),
    h("h2", null, "The tomes pass when all have picked"),
    players(app),
    charts(app.page.body.bag.map((name) => faces[name])),
  );
}

/** @param {App} app */
function bagSheet(app) {
  const { bag, faces, players } = app.page.body;
  const left = players.find(({ name }) => name === app.page.me)?.seconds_left;
  const copies = (/** @type {string} */ name) => bag.filter((other) => other === name).length;
  const creatures = bag.filter((name) => faces[name].type === "creature").length;
  const body = [
    left != null && h("p.bag-clock", null, h("b", null, app.clock(left)), " left to pick"),
    charts(bag.map((name) => faces[name])),
    h("p.quiet", null, `Creatures: ${creatures} of ${bag.length}`),
    [...new Set(bag)].map((name) =>
      card(name, faces[name], copies(name) > 1 && h("span.tag", null, `${copies(name)} copies`)),
    ),
  ];
  return { title: "Your bag", body };
}
