// Building a codex. Each tap moves one copy between three piles, and the table says what is wrong.

import { h } from "./dom.js";
import { card, charts, cost, symbol, tint } from "./draft-scroll.js";

/** @typedef {import("./draft.js").App} App */
/** @typedef {import("./draft.js").Codex} Codex */

/** @type {Record<string, string>} */
const PILES = { tome: "Tome", recall: "Recall", bag: "Bag" };
let shown = "tome";

/** @param {App} app @param {Codex} codex @param {string | null} opponent */
export function codexPage(app, codex, opponent) {
  const { bag, faces } = app.page.body;
  const pile = codex.piles[shown];
  const names = [...new Set(bag)].filter((name) => pile[name]);
  const misplaced = shown === "tome" ? [] : codex.fluxes.filter((name) => pile[name]);
  return h(
    "main.brawl",
    null,
    h(
      "header.brawl-top",
      null,
      h("h1", null, h("small", null, app.page.me), " ", "Your codex"),
      codex.entered && h("button", { onclick: () => app.say("keep") }, "Cancel"),
      h("button", { onclick: () => app.open(() => restartSheet(app)) }, "Reset"),
    ),
    opponent && h("p.called", { role: "status" }, `You play ${opponent}.`),
    h(
      "nav.piles",
      null,
      Object.keys(PILES).map((name) => tab(app, codex, name)),
    ),
    h(
      "div.brawl-body",
      { key: shown },
      shown === "tome" &&
        !codex.entered &&
        h("p.quiet", null, "It began as the referee's suggestion. Change what you like."),
      charts(names.flatMap((name) => Array(pile[name]).fill(faces[name]))),
      h(
        "ul.rows",
        null,
        [...names, ...misplaced].map((name) => row(app, name, pile[name])),
      ),
      shown === "tome" && [
        h("h2", null, "Fluxes"),
        h(
          "ul.rows",
          null,
          codex.fluxes.map((name) => flux(app, name, pile[name] ?? 0)),
        ),
      ],
    ),
    h(
      "footer.brawl-foot",
      null,
      h(
        "div.verdict",
        { role: "status" },
        codex.problems.map((problem) => h("p", null, problem)),
      ),
      h(
        "button.primary",
        { disabled: codex.problems.length > 0, onclick: () => app.say("codex") },
        codex.problems.length ? "Not legal yet" : "Enter this codex",
      ),
    ),
  );
}

/** @param {App} app @param {Codex} codex @param {string} name */
function tab(app, codex, name) {
  const held = Object.values(codex.piles[name]).reduce((sum, copies) => sum + copies, 0);
  const onclick = () => {
    shown = name;
    app.redraw();
  };
  return h(
    "button",
    { key: name, "aria-pressed": name === shown, onclick },
    PILES[name],
    " ",
    h("small", null, name in codex.sizes ? `${held} of ${codex.sizes[name]}` : `${held} left`),
  );
}

/** @param {App} app @param {string} name @param {number} copies */
function row(app, name, copies) {
  const face = app.page.body.faces[name];
  const moves = Object.keys(PILES)
    .filter((target) => target !== shown)
    .map((target) =>
      h(
        "button.move",
        {
          key: target,
          "aria-label": `${name} to the ${target}`,
          onclick: () => app.say(`move ${shown} ${target} ${name}`),
        },
        h("small", null, "to"),
        PILES[target],
      ),
    );
  return h(
    "li.row",
    { key: name, class: tint(face) },
    h(
      "button.plain.about",
      { onclick: () => app.open(() => ({ title: name, body: card(name, face) })) },
      h("b", null, copies > 1 && `${copies} × `, name),
      cost(face),
    ),
    moves,
  );
}

/** @param {App} app @param {string} name @param {number} copies */
function flux(app, name, copies) {
  const [domain] = app.page.body.faces[name].domains;
  return h(
    "li.row.flux",
    { key: name, class: domain },
    symbol(domain),
    h("b", null, name),
    h(
      "button",
      {
        "aria-label": `One ${name} fewer`,
        disabled: !copies,
        onclick: () => app.say(`move tome bag ${name}`),
      },
      "−",
    ),
    h("output", null, copies),
    h(
      "button",
      { "aria-label": `One more ${name}`, onclick: () => app.say(`move bag tome ${name}`) },
      "+",
    ),
  );
}

/** @param {App} app */
function restartSheet(app) {
  const onclick = () => {
    app.open(null);
    app.say("suggest");
  };
  const body = [
    h("p", null, "This drops your changes."),
    h("button.primary", { onclick }, "Use the referee's suggestion"),
  ];
  return { title: "Start again?", body };
}
