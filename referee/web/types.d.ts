// What `game.py` sends. The names are those of kernel/view.py and kernel/moves.py.

type Child = import("./static/dom.js").Child;
type GameApp = import("./static/main.js").App<Position>;
type Value = number | boolean | string | null;
// biome-ignore lint/suspicious/noExplicitAny: each game types these in its own view.py.
type Details = Record<string, any>;

interface Clock {
  label: string;
  seconds: number;
  running: boolean;
}

interface Player {
  name: string;
  counters: Details;
  details: Details;
  clocks: Clock[];
}

interface Card {
  handle: string;
  name: string;
  player: string;
  zone: string;
  fields: Details;
  marks: string[];
  details: Details;
}

interface Face {
  name: string;
  kind: string;
  groups: string[];
  cost: string;
  stats: number[];
  text: string[];
  by_hand: string[];
}

interface Blank {
  label: string;
  kind: "name" | "number" | "words" | "letters";
  lead: string;
  start: number | null;
  options: string[];
}

interface Move {
  place: "main" | "turn" | "answer" | "card" | "list" | "new" | "effect" | "counter" | "rare";
  label: string;
  line: string;
  on?: string;
  targets?: string[];
  joint?: string;
  ending?: string;
  blanks?: Blank[];
  group?: string;
  gathers?: string;
  fleeting?: boolean;
}

interface Position {
  game: "aether" | "aurora" | "keyforge";
  title: string;
  turn: number;
  active: string;
  phase: string;
  phases: string[];
  winner: string | null;
  to_act: string;
  paused: boolean;
  players: Player[];
  cards: Card[];
  choices: { seat: number; prompt: string; least: number; most: number }[];
  held: string | null;
  details: Details;
  clocks: Clock[];
  faces: Record<string, Face>;
  latest: string[];
  moves: Move[];
  listed: { card: Face; copies: number | null; why_not: string }[];
  may_undo?: boolean;
}

/** How a card on the table is drawn. */
interface Tile {
  stats?: Value[];
  notes: Child[];
  spent?: boolean;
  hidden?: boolean;
  groups?: string[];
}

/** What is particular to one game's pages. Each is a module. */
interface Look {
  /** The large counter: its name, and what players call it. */
  counter: string[];
  statNames: string[];
  /** What is always shown of a player. */
  facts(app: GameApp, player: Player): Child[];
  badges?(app: GameApp, player: Player): Child[];
  /** What is shown when a player is tapped: each pile's title and cards. */
  piles(player: Player): [string, string[]][];
  tile(app: GameApp, card: Card): Tile;
  /** A player's cards. The `far` side is across the table. */
  side(app: GameApp, player: Player, far: boolean, drawer: Drawer): Child;
  /** What lies between the two sides. */
  middle?(app: GameApp, drawer: Drawer): Child;
  remarks(app: GameApp): Child[];
}

/** Draws the things on the table, to be tapped or only looked at. */
interface Drawer {
  card(card: Card): Child;
  space(player: Player, space: string): Child;
}
