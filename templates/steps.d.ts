// The data that src/output/steps.rs writes for steps.js. The types stand here so that no page has to carry them.

interface Layer {
  fill: string;
  stroke: string;
  width: number;
  zoom: number;
}

/** A position, and the move that leads to it. */
interface Step {
  parent: number | null;
  /** The number by which prose points at it, unless that is its index. */
  rank?: number;
  player: number;
  number: number;
  action: string;
  sign?: string;
  comment?: string;
  ring: boolean;
  size: number[];
  alt: string;
  view: number[];
  layers: number[];
  grid: number;
  /** The stamps that come or go with the move. */
  changes: number[];
  /** The stones that come or go with the move. */
  stones: string[];
  /** The script adds these two. */
  before?: Step;
  next: Step[];
}

type Cell = [name: string, x: number, y: number];

interface Game {
  shapes: string[];
  layers: Layer[];
  stamps: number[][];
  grids: Cell[][];
  spacing: number;
  steps: Step[];
  opening: number;
  puzzle: boolean;
  players: string[];
  words: Record<string, string>;
  inks: { stone: string; label: string; outline: string }[];
  lettering: string;
  sgf: string;
}

type Attributes = Record<string, string | number>;
