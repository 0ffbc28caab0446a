/** A cell's value in a heat map. `null` and `NaN` leave the cell without one. */
export type Value = number | string | null;

/** The options of docs/options.md, in camelCase. They beat what the source says. */
export interface Options {
  size?: number | string;
  shape?: 'rhombus' | 'y' | 'hexagon';
  contents?: string | string[];
  moves?: string | string[];
  lines?: string | string[];
  arrows?: string | string[];
  visible?: string | string[];
  coords?: string | string[];
  edges?: string | string[];
  guides?: string | string[];
  highlight?: string | string[];
  transform?: string | string[];
  extends?: string;

  /** Rows of numbers, numbers by the names of their cells, or the text of either. */
  values?: ArrayLike<Value>[] | Record<string, Value> | string;
  palette?: 'red-blue' | 'viridis' | 'gray';
  range?: [number, number] | string;
  decimals?: number | 'auto' | 'none';
  legend?: boolean;
  /** Only so many of the greatest values show their numbers. */
  top?: number;

  game?: string;
  upto?: number | string;
  /** The moves that steps and a GIF run through, such as `14-17`. */
  span?: number | string;
  /** Marks whose turn it is. A colour also says who plays first in `moves`. */
  turn?: boolean | 'on' | 'off' | 'red' | 'blue';
  numbers?: boolean | number | string;
  numbersFrom?: number | string;
  lastMove?: boolean | string;
  variation?: number | string;
  swap?: string;
  anyGame?: boolean;
  delay?: number | string;
  steps?: boolean | 'on' | 'off' | 'puzzle';

  orientation?: number | string;
  colors?: string;
  convention?: string;
  /** `classic`, `dark`, `auto`, `wood`, `print`, `print-gray`, or the text of a theme file. */
  theme?: string;
  /** A TTF or OTF file, for the theme that `theme` gives, or else for `classic`. */
  font?: Uint8Array;
  scale?: number;
  /** Pixels, or a length such as `6mm`. */
  cell?: number | string;
  width?: number;
  dpi?: number;
  background?: string;
  /** Draws only the stones. */
  bare?: boolean;
  stones?: 'discs' | 'hexagons';
  /** Text above the board, inside the picture. */
  heading?: string;
  /** Says under the board what a mistake has left out. */
  warnings?: boolean;
  /** An SVG with no `<use>`, for simple viewers. */
  plainSvg?: boolean;

  id?: string;
  caption?: string;
  float?: 'inline' | 'left' | 'right' | 'center';
  alt?: string;
  strict?: boolean;

  maxSide?: number;
  maxPixels?: number;
  maxSource?: number;
}

/** A warning or an error. */
export interface Problem {
  severity: 'note' | 'warning' | 'error';
  /** The kind of problem, such as `off-board` or `limit`. */
  code: string;
  message: string;
  hint: string | null;
  /** What `line` and `column` count in: `<input>` for the source, `<theme>`, or an option's name. */
  file: string | null;
  /** From 1. */
  line: number | null;
  /** From 1, in code points. */
  column: number | null;
  /** How many code points it is about. */
  length: number;
  /** The title of the page, in a wiki's export. */
  page: string | null;
}

/** A finished file. */
export interface Picture<Data> {
  data: Data;
  /** In pixels, or 0 for a format that is no picture. */
  width: number;
  height: number;
  /** The mistakes that were skipped. */
  warnings: Problem[];
}

/** One move of a game. */
export interface Move {
  /** By the colours of the markup, whichever colours are drawn. */
  player: 'red' | 'blue';
  /** A cell's name, or `swap`, `swap-sides`, `pass` or `other`. */
  action: string;
  /** The number that it goes by. Markup can start from any. */
  number: number;
  comment: string | null;
  /** How good its author thinks it. */
  quality: '!' | '!!' | '?' | '??' | '!?' | '?!' | null;
}

/** A place on a game's line where other lines part from it. */
export interface Fork {
  /** How many of the line's moves come before it. */
  movesBefore: number;
  /** The first move of each branch, with the main line's first. A record can have a branch with no move. */
  choices: (Move | null)[];
  /** The branch that the line takes, from 1. */
  chosen: number;
}

/** A game along one of its lines. */
export interface Game {
  /** The moves of the line, up to any that is illegal. */
  moves: Move[];
  /** The forks along the line, in order. */
  forks: Fork[];
  /** The players' names and the like. `comment` is about the game as a whole, and about its first position. */
  details: Record<'red' | 'blue' | 'result' | 'event' | 'date' | 'comment', string | null>;
  /** The mistakes that were skipped in reading the source. */
  warnings: Problem[];
  /**
   * The same game along another line, which takes these branches at its forks, from 1.
   * Where they run out, or where a fork has no such branch, it takes the first.
   */
  withVariation(branches: readonly number[]): Game;
}

export type TextFormat = 'svg' | 'json' | 'tag' | 'text' | 'html' | 'sgf' | 'hexworld';
export type BinaryFormat = 'png' | 'pdf' | 'gif';

/** What a bad diagram or a bad option throws. An argument of the wrong type throws a `TypeError` instead. */
export class HexboardError extends Error implements Omit<Problem, 'severity' | 'length' | 'page'> {
  private constructor();
  code: string;
  hint: string | null;
  file: string | null;
  line: number | null;
  column: number | null;
  /** The diagram's further mistakes, as under `strict`. */
  related: Problem[];
}

/** Draws a tag, its attributes alone, a game or a link as SVG. */
export function toSvg(source: string, options?: Options): Picture<string>;

/** Draws it as PNG. */
export function toPng(source: string, options?: Options): Picture<Uint8Array<ArrayBuffer>>;

/** Writes it in any format. */
export function render(source: string, format: TextFormat, options?: Options): Picture<string>;
export function render(source: string, format: BinaryFormat, options?: Options): Picture<Uint8Array<ArrayBuffer>>;
export function render(source: string, format: TextFormat | BinaryFormat, options?: Options): Picture<string | Uint8Array<ArrayBuffer>>;

/** Reads the game of its record, its `moves` or its numbered stones. It is `null` for a position alone. */
export function readGame(source: string, options?: Options): Game | null;
