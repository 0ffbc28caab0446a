// The fields, menus, check boxes and the slider. Each sends the value that it shows, and is set from an answer only
// when no edit is waiting, so that a late answer never takes back what the user has done since.
import { all, byId } from './dom.js';

/** @import { Answer, Settings, Stops } from './answer.js' */
/** @import { Edit } from './types.js' */
/** @typedef {(edit: Edit, group?: unknown) => void} Editor */

/** Those that have names of their own. */
const NAMED_HOURS = [8, 9, 10];

const sizeFields = { rows: byId('rows', HTMLInputElement), cols: byId('cols', HTMLInputElement) };
const menus = {
  orientation: byId('orientation', HTMLSelectElement),
  colors: byId('colors', HTMLSelectElement),
  theme: byId('theme', HTMLSelectElement),
};
const shape = byId('shape', HTMLSelectElement);
const boxes = all('#more input[type=checkbox]', HTMLInputElement);
const furtherMenus = all('#more select[name]', HTMLSelectElement);
const heading = byId('heading', HTMLInputElement);
const slider = byId('upto', HTMLInputElement);

/** @type {Settings | null} */
let settings = null;
/** @type {number[]} */
let stopNumbers = [];
/** @type {{rows: number, cols: number} | null} The size that the board had before it took a shape with only one. */
let lastRhombus = null;

function showProgress() {
  const words = `move ${stopNumbers[slider.valueAsNumber]} of ${stopNumbers.at(-1)}`;
  byId('progress', HTMLOutputElement).value = words;
  slider.setAttribute('aria-valuetext', words);
}

/** @param {Stops | null | undefined} stops */
function showStops(stops) {
  byId('game', HTMLDivElement).hidden = !stops;
  if (!stops) return;
  stopNumbers = stops.numbers;
  slider.max = String(stopNumbers.length - 1);
  slider.valueAsNumber = stops.shown;
  showProgress();
}

/**
 * @param {HTMLInputElement} field
 * @param {number} value
 */
function showSize(field, value) {
  const isHalfTyped = field === document.activeElement && !field.validity.valid;
  if (!isHalfTyped && field.valueAsNumber !== value) field.valueAsNumber = value;
}

/** @param {Answer} answer */
export function show(answer) {
  if (menus.theme.length === 0) menus.theme.append(...answer.themes.map(name => new Option(name, name.toLowerCase())));
  settings = answer.settings ?? null;
  // With no diagram, nothing is known of its options.
  for (const box of boxes) box.indeterminate = box.disabled = !settings;
  if (!settings) {
    for (const menu of [shape, ...Object.values(menus), ...furtherMenus]) menu.selectedIndex = -1;
    return;
  }
  for (const menu of furtherMenus) menu.value = settings.texts[menu.name].toLowerCase();
  if (document.activeElement !== heading) heading.value = settings.texts.heading;
  showSize(sizeFields.rows, settings.rows);
  showSize(sizeFields.cols, settings.cols);
  sizeFields.cols.disabled = settings.shape !== 'rhombus';
  byId('rows-name', HTMLSpanElement).textContent = settings.shape === 'rhombus' ? 'Rows' : 'Side';
  shape.value = settings.shape;
  menus.orientation.value = settings.orientation;
  menus.colors.value = settings.colors;
  menus.theme.value = settings.theme;
  for (const box of boxes) {
    box.checked = settings.switches[box.name].some(word => word.toLowerCase().split(':').at(-1) === box.value);
  }
  byId('numbers', HTMLLabelElement).hidden = !settings.hasRecord;
  showStops(answer.stops);
}

/**
 * @param {'rows' | 'cols'} name
 * @param {Editor} edit
 */
function startSizeField(name, edit) {
  const field = sizeFields[name];
  // All that is typed in one visit is one step to undo.
  let visit = {};
  field.addEventListener('input', () => {
    if (field.validity.valid) edit({ [name]: field.valueAsNumber }, visit);
  });
  field.addEventListener('change', () => {
    if (field.value !== '') field.reportValidity();
  });
  field.addEventListener('blur', () => {
    visit = {};
    if (settings && field.value === '') field.valueAsNumber = settings[name];
  });
}

/** @param {Editor} edit */
function startSlider(edit) {
  const step = () => {
    showProgress();
    edit({ step: stopNumbers[slider.valueAsNumber] }, slider);
  };
  slider.addEventListener('input', step);
  for (const [id, by] of Object.entries({ back: -1, forward: 1 })) {
    byId(id, HTMLButtonElement).addEventListener('click', () => {
      const before = slider.valueAsNumber;
      slider.valueAsNumber += by;
      if (slider.valueAsNumber !== before) step();
    });
  }
}

/** Drops what is remembered of a diagram that is no longer shown. */
export function forget() {
  lastRhombus = null;
}

/** @param {Editor} edit */
export function start(edit) {
  for (const isMirrored of [false, true]) {
    for (let hour = 1; hour <= 12; hour++) {
      if (isMirrored) menus.orientation.add(new Option(`mirrored ${hour}`, `negative-${hour}`));
      else if (!NAMED_HOURS.includes(hour)) menus.orientation.add(new Option(`a1 at ${hour}`, String(hour)));
    }
  }
  for (const [name, menu] of Object.entries(menus)) {
    menu.addEventListener('change', () => {
      const { dataset, value } = menu.selectedOptions[0];
      edit({ option: { name, value: dataset.name ?? value } });
    });
  }
  shape.addEventListener('change', () => {
    const former = lastRhombus;
    if (shape.value === 'rhombus') lastRhombus = null;
    else if (settings?.shape === 'rhombus') lastRhombus = { rows: settings.rows, cols: settings.cols };
    const comesBack = shape.value === 'rhombus' && former && former.rows === settings?.rows && former.cols !== former.rows;
    edit(comesBack ? { rhombus: former.cols } : { shape: shape.value });
  });
  for (const menu of furtherMenus) menu.addEventListener('change', () => edit({ option: { name: menu.name, value: menu.value } }));
  heading.addEventListener('input', () => edit({ option: { name: 'heading', value: heading.value } }, heading));
  for (const box of boxes) {
    box.addEventListener('change', () => edit({ switch: { name: box.name, word: box.value, on: box.checked } }));
  }
  startSizeField('rows', edit);
  startSizeField('cols', edit);
  startSlider(edit);
}
