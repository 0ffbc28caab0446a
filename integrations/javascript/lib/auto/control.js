// The control by which a reader chooses how a whole site's boards look.

const STORAGE_KEY = 'hexboard';
/** Each setting's label, and its values with their labels. @type {Record<string, [string, Record<string, string>]>} */
const CHOICES = {
  orientation: ['Orientation', {
    flat: 'Flat', diamond: 'Diamond', flat2: 'Flat, a1 at the bottom',
    'negative-flat': 'Flat, mirrored', 'negative-diamond': 'Diamond, mirrored', 'negative-flat2': 'Flat, mirrored, a1 at the bottom',
  }],
  colors: ['Colours', {
    'red-blue': 'Red and blue', 'blue-red': 'Blue and red', 'black-white': 'Black and white', 'white-black': 'White and black',
  }],
  theme: ['Board', { classic: 'Light', dark: 'Dark', wood: 'Wood' }],
};
const STYLE = `
  details { position: fixed; z-index: 100; right: 12px; bottom: 12px; display: flex; flex-direction: column-reverse;
    font: 14px/1.4 system-ui, sans-serif; color: CanvasText; background: Canvas; border: 1px solid #808080; border-radius: 8px }
  summary { padding: 6px 10px; cursor: pointer; list-style: none; text-align: end }
  summary::before { content: ''; display: inline-block; width: .87em; height: 1em; margin-right: .4em; vertical-align: -.14em;
    background: currentColor; clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%) }
  label { display: grid; gap: 2px; margin: 10px 10px 0 }
  select { font: inherit; min-height: 28px }
  @media print { details { display: none } }`;

/** The choices of this visit, which hold even where the browser stores nothing. @type {Record<string, string> | undefined} */
let chosen;

/** @returns {Record<string, string>} */
function stored() {
  try {
    const pairs = [...new URLSearchParams(localStorage.getItem(STORAGE_KEY) ?? '')];
    return Object.fromEntries(pairs.filter(([name, value]) => CHOICES[name]?.[1]?.[value]));
  } catch {
    // A browser that blocks storage throws.
    return {};
  }
}

export function readersSettings() {
  chosen ??= stored();
  return chosen;
}

/** @type {(name: string, value: string) => void} */
function choose(name, value) {
  const settings = readersSettings();
  if (value) settings[name] = value;
  else delete settings[name];
  try {
    localStorage.setItem(STORAGE_KEY, `${new URLSearchParams(settings)}`);
  } catch {
    // The choice then holds for this page alone.
  }
}

/** @param {() => void} onChange */
export function addControl(onChange) {
  const details = document.createElement('details');
  details.appendChild(document.createElement('summary')).textContent = 'Boards';
  for (const [name, [title, values]] of Object.entries(CHOICES)) {
    const select = document.createElement('select');
    select.name = name;
    select.append(new Option('As the site has it', ''), ...Object.entries(values).map(([value, label]) => new Option(label, value)));
    select.value = readersSettings()[name] ?? '';
    select.onchange = () => {
      choose(name, select.value);
      onChange();
    };
    details.appendChild(document.createElement('label')).append(title, select);
  }
  document.addEventListener('keydown', event => {
    if (event.key === 'Escape') details.open = false;
  });
  document.addEventListener('pointerdown', event => {
    if (!event.composedPath().includes(details)) details.open = false;
  });
  // In a shadow root, the site's styles cannot bend it.
  const host = document.createElement('div');
  host.className = 'hexboard-control';
  const shadow = host.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE);
  shadow.adoptedStyleSheets = [sheet];
  shadow.append(details);
  document.body.append(host);
}
