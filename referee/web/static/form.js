// A move's blanks, such as a card's numbers, and boxes that suggest how a line could go on.

import { h } from "./dom.js";

/** @typedef {{text: string, replaces: number}} Completion */

const MOST_NAMES = 6;

/**
 * Returns the sheet in which a move's blanks are filled in.
 * @param {GameApp} app @param {Move} move @param {boolean} placed Its target is known.
 * @param {(line: string) => void} done
 */
export function form(app, move, placed, done) {
  const fields = (move.blanks ?? []).map((blank) => ({
    blank,
    ...FIELDS[blank.kind](app, blank, move),
  }));
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    done(move.line + fields.map(({ blank, words }) => words() && blank.lead + words()).join(""));
  };
  return () => ({
    title: move.label,
    body: h(
      "form",
      { onsubmit },
      fields.map((field) => field.draw()),
      h("button.primary", null, move.targets && !placed ? "Pick its place" : "Enter it"),
    ),
  });
}

/**
 * Returns a text box with what the table would complete it with.
 * @param {GameApp} app @param {string} label @param {string} before The start of the line.
 */
export function completing(app, label, before) {
  const box = {
    typed: "",
    /** @type {Completion[]} */
    found: [],
    /** @param {string} typed */
    async type(typed) {
      box.typed = typed;
      app.redraw();
      const reply = await app.link.post("completions", { line: before + typed }).catch(() => null);
      if (box.typed !== typed) return;
      box.found = reply?.ok ? reply.body : [];
      app.redraw();
    },
    /** @param {Record<string, any>} [props] */
    input: (props) =>
      h("input", {
        "aria-label": label,
        placeholder: label,
        value: box.typed,
        autocomplete: "off",
        autocapitalize: "off",
        spellcheck: "false",
        oninput: (/** @type {{target: HTMLInputElement}} */ event) => box.type(event.target.value),
        ...props,
      }),
  };
  return box;
}

/** @param {string} label @param {Child} value @param {(by: number) => void} step */
export function stepper(label, value, step, shown = label) {
  return h(
    "div.stepper",
    { key: label, role: "group", "aria-label": label },
    h("span.label", null, shown),
    h("button", { type: "button", "aria-label": `${label} minus 1`, onclick: () => step(-1) }, "−"),
    h("output", null, value),
    h("button", { type: "button", "aria-label": `${label} plus 1`, onclick: () => step(1) }, "+"),
  );
}

/** @type {Record<Blank["kind"], (app: GameApp, blank: Blank, move: Move) => {words(): string, draw(): Child}>} */
const FIELDS = {
  name(app, blank, move) {
    const box = completing(app, blank.label, `${move.line} `);
    const suggestion = (/** @type {Completion} */ { text }) => {
      const name = text.replace(/^"|"$/g, "").replaceAll('""', '"');
      return h("button", { type: "button", onclick: () => box.type(name) }, name);
    };
    const names = () =>
      box.found.filter(
        (each) => box.typed && each.replaces === box.typed.length && each.text !== box.typed,
      );
    return {
      words: () => box.typed.trim() && `"${box.typed.trim().replaceAll('"', '""')}"`,
      draw: () => [
        box.input({ autocapitalize: "words" }),
        h("div.buttons", null, names().slice(0, MOST_NAMES).map(suggestion)),
      ],
    };
  },

  number(app, blank) {
    let value = blank.start ?? 0;
    const step = (/** @type {number} */ by) => {
      value = Math.max(0, value + by);
      app.redraw();
    };
    return {
      words: () => (value || blank.start !== null ? String(value) : ""),
      draw: () => stepper(blank.label, value, step),
    };
  },

  words(app, blank) {
    const picked = new Set();
    const toggle = (/** @type {string} */ word) => {
      if (!picked.delete(word)) picked.add(word);
      app.redraw();
    };
    return {
      words: () => [...picked].join(" "),
      draw: () =>
        choices(
          blank.label,
          blank.options.map((word) =>
            h(
              "button",
              { type: "button", "aria-pressed": picked.has(word), onclick: () => toggle(word) },
              word,
            ),
          ),
        ),
    };
  },

  letters(app, blank) {
    let letters = "";
    const key = (/** @type {string} */ label, /** @type {() => string} */ next) => {
      const onclick = () => {
        letters = next();
        app.redraw();
      };
      return h("button", { type: "button", onclick }, label);
    };
    return {
      words: () => letters,
      draw: () =>
        choices(`${blank.label}: ${letters || "none"}`, [
          blank.options.map((letter) => key(letter, () => letters + letter)),
          key("Clear", () => ""),
        ]),
    };
  },
};

/** @param {string} label @param {Child} buttons */
function choices(label, buttons) {
  return h("fieldset", null, h("legend", null, label), h("div.buttons", null, buttons));
}
