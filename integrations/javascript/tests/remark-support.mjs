// Runs real remark with the plugin.
import remarkHexboard from 'hexboard/remark';
import rehypeStringify from 'rehype-stringify';
import { remark } from 'remark';
import remarkMdx from 'remark-mdx';
import remarkRehype from 'remark-rehype';

const html = (processor, page) => processor.use(remarkRehype).use(rehypeStringify).processSync(page);

export const toMarkdown = (page, settings) => remark().use(remarkHexboard, settings).processSync(page);
export const toHtml = (page, settings) => html(remark().use(remarkHexboard, settings), page);
export const mdxToHtml = page => html(remark().use(remarkMdx).use(remarkHexboard), page);

export const fence = (source, meta = '') => `\`\`\`hexboard ${meta}\n${source}\n\`\`\`\n`;
export const places = file => file.messages.map(({ line, column, ruleId }) => `${line}:${column} ${ruleId}`);
