// Aether Summon: two sides of fluxes, creatures and portals, with the stack between them.

import { h } from "./dom.js";
import { cardsOf, clock, fact, pips, row, wounds } from "./parts.js";

/** @type {Look} */
export const look = {
  counter: ["life", "life"],
  statNames: ["strike", "guard"],

  facts(app, { counters, details, clocks }) {
    const { timed } = app.page.body.details;
    return [
      fact(
        "aether",
        details.charges && details.charges.length <= 8 ? pips(details.charges) : counters.aether,
      ),
      ...clocks.slice(0, timed ? 2 : 1).map((each) => clock(app, each)),
      timed && fact("gems", counters.gems),
    ];
  },

  piles: ({ details }) => [
    ["tome", copies(details.tome)],
    ["recall area", copies(details.recall)],
    ["recalled", details.recalled ?? []],
    ["tomb", details.tomb],
    ["forsaken", details.forsaken],
  ],

  tile(app, card) {
    const { fields, details } = card;
    const striker = app.page.body.cards.find((each) => each.handle === details.guarding);
    const flux = "charged" in fields;
    return {
      stats: "strike" in fields ? [fields.strike, fields.guard] : undefined,
      notes: [
        details.striking && h("span.wounds", null, "striking"),
        striker && h("span.amber", null, `guards ${striker.name || striker.handle}`),
        card.zone === "stack" && `by ${card.player}`,
        ...details.targets.map((/** @type {string} */ target) => `on ${target}`),
        card.zone === "portal" && `portal ${fields.portal}`,
        flux ? !fields.charged && "spent" : !("strike" in fields) && details.type,
        wounds(card),
        ...card.marks,
      ],
      spent: card.marks.includes("exhausted") || (flux && !fields.charged),
      groups: details.domains,
    };
  },

  side(app, player, far, drawer) {
    const own = cardsOf(app, player).filter((card) => card.zone !== "stack");
    const fluxes = own
      .filter((card) => "charged" in card.fields)
      .sort((a, b) => a.name.localeCompare(b.name));
    const rows = [
      row(
        own.filter((card) => !fluxes.includes(card)),
        drawer,
        "line",
      ),
      row(fluxes, drawer, "fluxes"),
    ];
    return own.length > 0 && (far ? rows.reverse() : rows);
  },

  middle(app, drawer) {
    const stack = app.page.body.cards.filter((card) => card.zone === "stack").reverse();
    return (
      stack.length > 0 &&
      h("section.stack", null, h("h3", null, "The stack, top first"), row(stack, drawer))
    );
  },

  remarks: ({ page }) => [fact("recall", `turn ${page.body.details.next_recall}`)],
};

/** @param {Record<string, number> | null | undefined} pile */
function copies(pile) {
  return Object.entries(pile ?? {}).map(
    ([name, count]) => `${count} ${name === "?" ? "not told" : name}`,
  );
}
