// Tales of Aurora: two grids of six columns, frontline facing frontline.

import { h } from "./dom.js";
import { cardsOf, fact, wounds } from "./parts.js";

const COLUMNS = [1, 2, 3, 4, 5, 6];

/** @type {Look} */
export const look = {
  counter: ["life", "life"],
  statNames: ["ATK", "DEF"],

  facts: (_, { counters, details }) => [
    fact("essence", `${counters.essence}/${details.total}`),
    fact("hand", counters.hand),
    counters.deck !== null && fact("deck", counters.deck),
  ],

  piles: ({ details }) => [["graveyard", details.graveyard ? [String(details.graveyard)] : []]],

  tile(_, card) {
    const { atk, def, rested } = card.fields;
    const hidden = card.details.face_down;
    return {
      stats: hidden && atk === null ? undefined : [atk, def],
      notes: [hidden && "face down", rested && "rested", wounds(card), ...card.marks],
      spent: rested,
      hidden,
    };
  },

  side(app, player, far, drawer) {
    const units = cardsOf(app, player);
    const lines = ["f", "b"].map((line) =>
      h(
        "div.grid",
        { key: line, class: line === "b" && "back" },
        COLUMNS.map((column) => {
          const unit = units.find((each) => each.fields.space === line + column);
          return unit ? drawer.card(unit) : drawer.space(player, line + column);
        }),
      ),
    );
    return far ? lines.reverse() : lines;
  },

  remarks: ({ page: { body } }) => [
    body.phase === "clash" && body.details.column && fact("column", body.details.column),
  ],
};
