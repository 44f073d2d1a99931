// A game's pages. `../types.d.ts` describes what the table sends for them.

export { display } from "./display.js";
export { seat } from "./seat.js";

export const styles = ["cards.css", "game.css", "seat.css", "sheets.css", "display.css"];
