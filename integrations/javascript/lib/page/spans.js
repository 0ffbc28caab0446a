// The module counts in bytes of UTF-8, and JavaScript's strings do not.

/**
 * What stands before, between and after the spans.
 * @type {(text: string, spans: (import('./protocol.js').Span | undefined)[]) => string[]}
 */
export function gapsIn(text, spans) {
  const bytes = Buffer.from(text);
  const starts = [0, ...spans.map(span => span?.end)];
  return starts.map((start, index) => bytes.toString('utf8', start, spans[index]?.start));
}
