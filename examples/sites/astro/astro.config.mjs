import { unified } from '@astrojs/markdown-remark';
import starlight from '@astrojs/starlight';
import hexboard from 'hexboard/astro';

export default {
  site: 'https://hex.example.org',
  markdown: { processor: unified() },
  integrations: [hexboard(), starlight({ title: 'Hex', pagefind: false })],
};
