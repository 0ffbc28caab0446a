// Docusaurus and Starlight stay dark on paper. A picture in Markdown's own syntax has no class, so this takes in every image.
export const LIGHT_IN_PRINT = '<style media="print">img,[class*=hexboard]{color-scheme:light}</style>';
