// Scrolls in the manner of the printed cards, and a bag's curve and domains.

import { h } from "./dom.js";

/**
 * @typedef {object} Face
 * @property {string | null} type
 * @property {string | null} cost
 * @property {string[]} classes
 * @property {string[]} domains
 * @property {number | null} strike
 * @property {number | null} guard
 * @property {number} step Its place on the curve.
 * @property {string[]} text
 */
/** @typedef {import("./dom.js").Child} Child */

const DOMAINS = ["air", "earth", "fire", "light", "void", "water"];
const CURVE = ["0-1", "2", "3", "4", "5+"];

/** @param {string} name */
export function symbol(name) {
  return h("i.symbol", { class: name, role: "img", "aria-label": name });
}

/** @param {Face} face */
export function cost(face) {
  const units = [...(face.cost ?? "")].map((unit) => {
    const name = [...DOMAINS, "blood"].find((each) => each[0].toUpperCase() === unit);
    return name ? symbol(name) : h("i.charge", null, unit);
  });
  return h("span.cost", null, units);
}

/** Returns the class that gives an element a scroll's colour. @param {Face} face */
export function tint(face) {
  return face.domains.length > 1 ? "mixed" : face.domains[0];
}

/**
 * Describes the inside of a scroll: an element of the class `scroll` holds it.
 * @param {string} name
 * @param {Face} face
 * @param {Child} [badges]
 */
export function scroll(name, face, badges) {
  const kind = [...face.domains, face.type].filter(Boolean).join(" ");
  const stat = (/** @type {"strike" | "guard"} */ which) =>
    face[which] !== null && h("span.stat", { class: which }, symbol(which), face[which]);
  return [
    h("span.scroll-title", null, h("b", null, name), cost(face)),
    h(
      "span.scroll-kind",
      null,
      h("span", null, [kind, face.classes.join(" ")].filter(Boolean).join(" · ")),
      stat("strike"),
      stat("guard"),
    ),
    face.text.map((paragraph) => h("span.scroll-text", null, paragraph)),
    h("span.scroll-badges", null, badges),
  ];
}

/** @param {string} name @param {Face} face @param {Child} [badges] */
export function card(name, face, badges) {
  return h("div.scroll", { key: name, class: tint(face) }, scroll(name, face, badges));
}

/** @param {Face[]} faces One for each copy. */
export function charts(faces) {
  const count = (/** @type {(face: Face) => boolean} */ fits) => faces.filter(fits).length;
  /** @param {string} title @param {{label: Child, amount: number, tint?: string}[]} bars */
  const chart = (title, bars) => {
    const most = Math.max(4, ...bars.map(({ amount }) => amount));
    return h(
      "div.chart",
      { role: "group", "aria-label": title },
      bars.map(({ label, amount, tint }) =>
        h(
          "span.column",
          { class: tint, style: { "--share": amount / most } },
          h("b", null, amount),
          h("span.level"),
          h("small", null, label),
        ),
      ),
    );
  };
  return h(
    "div.charts",
    null,
    chart(
      "Domains",
      DOMAINS.map((tint) => ({
        tint,
        label: symbol(tint),
        amount: count((face) => face.domains.includes(tint)),
      })),
    ),
    chart(
      "Costs",
      CURVE.map((label, at) => ({ label, amount: count((face) => face.step === at + 1) })),
    ),
  );
}
