import hexboard from 'hexboard/vitepress';

export default {
  title: 'Hex',
  markdown: { config: md => md.use(hexboard) },
  themeConfig: { search: { provider: 'local' } },
};
