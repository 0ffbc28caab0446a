// What the plugins use of the request and the reply that docs/plugins.md describes.

/** A text with the place that it came from. */
export interface Placed {
  text: string;
  line?: number;
  column?: number;
  indent?: number;
}

export interface RequestPart {
  source?: Placed;
  file?: Placed;
  text?: Placed;
  syntax?: 'markdown' | 'mdx';
  header?: Placed;
  attributes?: [string, Placed][];
  title?: Placed;
  as?: 'block' | 'inline';
}

export interface Request {
  page?: string;
  folder?: string;
  noFiles?: boolean;
  settings: Record<string, string>;
  parts: RequestPart[];
  stage?: 'read' | 'draw';
}

/** Bytes of UTF-8. */
export interface Span {
  start: number;
  end: number;
}

export interface Figure {
  span?: Span;
  html: string;
  alt?: string;
  needsScript?: boolean;
  isReference?: boolean;
  title?: string;
  captionSpan?: Span;
}

export interface Problem {
  severity: 'error' | 'warning' | 'note';
  code: string;
  message: string;
  hint?: string | null;
  file?: string | null;
  line?: number | null;
  column?: number | null;
  part?: number | null;
}

export interface Reply {
  parts: Figure[][];
  problems: Problem[];
  fatal: boolean;
  strict: boolean;
  script?: string | null;
  files: unknown[];
  read: string[];
}
