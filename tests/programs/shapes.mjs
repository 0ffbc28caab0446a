// Compares pictures by the shapes that a browser lays out for them.
import assert from 'node:assert/strict';

/** @typedef {{ ink: string, box: number[] }} Shape Its colours, and its left, top, width and height in widths of the picture. */

// This is a tenth of a pixel in a picture that is 400 pixels wide.
const TOLERANCE = 0.00025;

/**
 * Each shape that an SVG paints, from the lowest up. It runs in the page, so it uses nothing of this file.
 * @param {SVGSVGElement | string} picture An element, or the text of an SVG file.
 * @returns {Shape[]}
 */
export function shapesOf(picture) {
  const holder = document.createElement('div');
  if (typeof picture === 'string') {
    holder.style.cssText = 'position: fixed; top: 0; left: 0';
    holder.innerHTML = picture;
    document.body.append(holder);
  }
  const svg = holder.firstElementChild ?? picture;
  const frame = svg.getBoundingClientRect();
  const isPainted = shape => !shape.closest('defs') && shape.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const shapes = [...svg.querySelectorAll('path, use')].filter(isPainted).map(shape => {
    const { fill, stroke } = getComputedStyle(shape);
    // In Firefox, a client rectangle is rounded and has a rough allowance for the stroke.
    const { x, y, width, height } = shape.getBBox();
    const toScreen = shape.getScreenCTM();
    const corner = new DOMPoint(x, y).matrixTransform(toScreen);
    const box = [corner.x - frame.x, corner.y - frame.y, width * toScreen.a, height * toScreen.d];
    return { ink: `${fill} ${stroke}`, box: box.map(length => length / frame.width) };
  });
  holder.remove();
  return shapes;
}

/** @type {(shapes: Shape[], shape: Shape) => boolean} */
export const hasShape = (shapes, { ink, box }) =>
  shapes.some(other => other.ink === ink && other.box.every((length, at) => Math.abs(length - box[at]) < TOLERANCE));

/** @type {(shapes: Shape[], expected: Shape[], what: string) => void} */
export function assertSameShapes(shapes, expected, what) {
  assert.ok(expected.length > 0, what);
  assert.deepEqual(shapes.map(shape => shape.ink), expected.map(shape => shape.ink), `${what} has other colours, or another order`);
  for (const shape of expected) assert.ok(hasShape(shapes, shape), `${what} lacks ${shape.ink} at ${shape.box}`);
}
