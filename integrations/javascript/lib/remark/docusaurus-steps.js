// Steps and references in Docusaurus. React owns the page there: a script must not change it before it is hydrated, and
// going to another page runs no script. So each of them starts the script, whenever React has put it on the page.
import { createHash } from 'node:crypto';

/** @typedef {import('./nodes.js').Node} Node */

const FUNCTION = { type: 'Identifier', name: 'startHexboardSteps' };
const MODULE = 'hexboard/steps';

/** @param {object} statement */
function program(statement) {
  return { estree: { type: 'Program', sourceType: 'module', body: [statement] } };
}

/** @returns {Node} */
export function starterImport() {
  const declaration = {
    type: 'ImportDeclaration',
    specifiers: [{ type: 'ImportDefaultSpecifier', local: { ...FUNCTION } }],
    source: { type: 'Literal', value: MODULE },
  };
  return { type: 'mdxjsEsm', value: `import ${FUNCTION.name} from '${MODULE}'`, data: program(declaration) };
}

/**
 * An element round `children` whose `ref` starts the script. Its key makes React replace it when `html` is edited.
 * The key has the place too, since a sentence can hold the same reference twice.
 * @type {(children: Node[], html: string, position: Node['position']) => Node}
 */
export function starter(children, html, position) {
  const key = createHash('sha256').update(`${html} ${position?.start.line}:${position?.start.column}`).digest('hex').slice(0, 12);
  const isBlock = html.startsWith('<figure');
  const ref = {
    type: 'mdxJsxAttributeValueExpression',
    value: FUNCTION.name,
    data: program({ type: 'ExpressionStatement', expression: { ...FUNCTION } }),
  };
  return {
    type: isBlock ? 'mdxJsxFlowElement' : 'mdxJsxTextElement',
    name: isBlock ? 'div' : 'span',
    attributes: [
      { type: 'mdxJsxAttribute', name: 'key', value: key },
      { type: 'mdxJsxAttribute', name: 'ref', value: ref },
    ],
    children,
  };
}
