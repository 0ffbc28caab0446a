// What a figure needs in a site whose own style sheet works against it.

const RULES = [
  // Starlight parts a caption from its picture as it does two paragraphs.
  '.hexboard .hexboard-caption{margin-top:0}',
  // Docusaurus, Starlight and VitePress stay dark on paper.
  // A picture in Markdown's own syntax has no class, so this takes in every image.
  '@media print{img,[class*=hexboard]{color-scheme:light}}',
];

export const SITE_STYLE = `<style>${RULES.join('')}</style>`;
