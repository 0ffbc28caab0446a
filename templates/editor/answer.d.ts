// A test in src/edit/answer.rs writes this file from the types there. Only the type checker loads it.

/**
 * The text after an edit, and what it comes to. A text with an error has nothing from `title` on.
 */
export type Answer = { source: string,
/**
 * Each diagram in the text has a name, to choose it by.
 */
diagrams: Array<string>, index: number, themes: Array<string>, problems: Array<Problem>,
/**
 * Why the edit was not made, or the file not opened.
 */
refusal: Problem | null, title?: string, picture?: Picture, settings?: Settings, palette?: Palette, stops: Stops | null, moves: Array<ListedMove>, shares: Shares | null, };

/**
 * The answer for a file that holds no diagram.
 */
export type RefusedFile = { refusal: Problem, };

/**
 * A [`Diagnostic`] as data, in the one form that all our JSON has.
 */
export type Problem = {
/**
 * How much it matters.
 */
severity: Severity,
/**
 * Its kind, such as `off-board`.
 */
code: string,
/**
 * What is wrong.
 */
message: string,
/**
 * How to mend it.
 */
hint: string | null,
/**
 * The name of the source.
 */
file: string | null,
/**
 * The title of the page, in a wiki's export or feed.
 */
page: string | null,
/**
 * The line, from 1.
 */
line: number | null,
/**
 * The column, from 1, in characters.
 */
column: number | null,
/**
 * How many characters it is about.
 */
length: number, };

/**
 * How much a [`Diagnostic`] matters.
 */
export type Severity = "error" | "warning" | "note";

/**
 * A point is its x and its y, in the units of the picture.
 */
export type Point = [number, number];

/**
 * A frame is its x, its y, its width and its height.
 */
export type Frame = [number, number, number, number];

export type Cell = { name: string, at: Point, hidden: boolean, };

export type Picture = { svg: string, alt: string, frame: Frame,
/**
 * This frame has room for the hidden cells too.
 */
wholeFrame: Frame,
/**
 * The corners of a cell, from its centre.
 */
corners: Array<Point>, cells: Array<Cell>, ground: Ground,
/**
 * The words of the `transform` that it shows.
 */
transform: Array<string>, };

/**
 * The page that a theme is made for.
 */
export type Ground = "dark" | "light" | "any";

/**
 * What the controls show.
 */
export type Settings = { rows: number, cols: number, shape: string, orientation: string, colors: string, theme: string,
/**
 * The words that are on, for each option that has check boxes.
 */
switches: { [key in string]: Array<string> },
/**
 * The value of each option that has a field or a menu among the further controls. It is empty where none is given.
 */
texts: { [key in string]: string }, hasRecord: boolean, };

export type Player = { name: string, color: string, };

/**
 * The colours that the tools put down.
 */
export type Palette = { red: Player, blue: Player, shades: { [key in string]: string }, };

/**
 * The positions that the slider stops at.
 */
export type Stops = {
/**
 * The `upto` of each stop.
 */
numbers: Array<number>,
/**
 * The index of the stop that is shown.
 */
shown: number, };

/**
 * One move in the list of a game's lines.
 */
export type ListedMove = { name: string, sign: string, comment: string,
/**
 * How many side lines lead to it.
 */
depth: number, startsRow: boolean, isShown: boolean,
/**
 * This and `upto` show it.
 */
variation: string, upto: number, };

/**
 * What can be copied.
 */
export type Shares = {
/**
 * The markup that the picture needs, and no more.
 */
source: string, link: string, page: string, tag: WikiTag,
/**
 * A tag with all of the diagram, for any host of ours.
 */
fullTag: string, };

export type WikiTag = {
/**
 * There is no text where the diagram cannot be written as a tag.
 */
text?: string, losses: Array<Problem>, };
