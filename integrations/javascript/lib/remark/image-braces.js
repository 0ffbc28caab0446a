// Teaches the parser the braces after an image, as in `![words](game.sgf){.hexboard upto=3}`. Without this, MDX would
// take them for JavaScript, and Markdown would read markup in them. It only finds their end, and reads nothing inside.

/** @typedef {import('micromark-util-types').State} State */
/** @typedef {import('micromark-util-types').TokenType} TokenType */

/** The type of the token, and of the node that follows the image. */
export const BRACES = 'hexboardBraces';

const TOKEN = /** @type {TokenType} */ (BRACES);
const LINE = /** @type {TokenType} */ ('hexboardBracesLine');
const OPENING_BRACE = 123;
const CLOSING_BRACE = 125;
/** Micromark's codes for line ends are below this one, and those for tabs lie between it and zero. */
const TAB = -2;
/** Braces that have ended. One in a quoted value does not end them. */
const WHOLE = /^\{(?:[^}=]|="(?:[^"\\]|\\.)*"|='(?:[^'\\]|\\.)*'|=(?!["']))*\}$/s;
const OUR_CLASS = /[{\s]\.hexboard([\s}]|$)/i;

/** @type {import('micromark-util-types').Tokenizer} */
function tokenize(effects, ok, nok) {
  const isAfterImage = this.events.at(-1)?.[1].type === 'image';
  let text = '';

  /** @type {State} */
  function start(code) {
    if (!isAfterImage) return nok(code);
    effects.enter(TOKEN);
    return atBreak(code);
  }

  /**
   * Micromark needs a token for each line and for each line end, to take a paragraph apart into its lines again.
   * @type {State}
   */
  function atBreak(code) {
    // Braces that are never closed count too, so that the author can be warned of them.
    if (code === null) return end()(code);
    if (code >= TAB) {
      effects.enter(LINE);
      return inLine(code);
    }
    effects.enter('lineEnding');
    effects.consume(code);
    effects.exit('lineEnding');
    text += ' ';
    return atBreak;
  }

  /** @type {State} */
  function inLine(code) {
    if (code === null || code < TAB) {
      effects.exit(LINE);
      return atBreak(code);
    }
    effects.consume(code);
    text += code < 0 ? ' ' : String.fromCharCode(code);
    if (code !== CLOSING_BRACE || !WHOLE.test(text)) return inLine;
    effects.exit(LINE);
    return end();
  }

  function end() {
    effects.exit(TOKEN);
    return OUR_CLASS.test(text) ? ok : nok;
  }

  return start;
}

/** @type {import('micromark-util-types').Extension} */
export const bracesSyntax = { text: { [OPENING_BRACE]: { name: BRACES, tokenize } } };

/** @type {import('mdast-util-from-markdown').Extension} */
export const bracesFromMarkdown = {
  enter: {
    [BRACES](token) {
      const value = this.sliceSerialize(token);
      const node = { type: BRACES, value, data: { isClosed: WHOLE.test(value) } };
      this.enter(/** @type {any} */ (node), token);
      // The line ends inside go to this buffer, which is dropped.
      this.buffer();
    },
  },
  exit: {
    [BRACES](token) {
      this.resume();
      this.exit(token);
    },
  },
};

/** Braces that made no figure are written back as they were. */
export const bracesToMarkdown = { handlers: { [BRACES]: (/** @type {{value: string}} */ node) => node.value } };
