// Draws each example of the reference, as a link that opens it in the editor.
import * as backend from './backend.js';
import { all, svgAddress } from './dom.js';

for (const example of all('[data-with]', HTMLElement)) {
  const source = `<hexboard ${`${example.dataset.with} ${example.textContent}`.trim()}\n  />`;
  const link = document.createElement('a');
  link.href = `../#${encodeURIComponent(source)}`;
  link.textContent = 'Try it';
  example.closest('li')?.append(link);
  // Without a picture, the words and the link still serve.
  backend.ask({ source }).then(({ picture }) => {
    if (!picture) return;
    const image = new Image();
    image.src = svgAddress(picture.svg);
    image.alt = `Try it: ${picture.alt}`;
    link.replaceChildren(image);
  }, () => {});
}
