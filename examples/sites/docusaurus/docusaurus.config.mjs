import remarkHexboard from 'hexboard/remark';

export default {
  title: 'Hex',
  url: 'https://hex.example.org',
  baseUrl: '/',
  onBrokenAnchors: 'throw',
  plugins: ['hexboard/docusaurus'],
  presets: [
    ['classic', { blog: false, docs: { routeBasePath: '/', beforeDefaultRemarkPlugins: [remarkHexboard] } }],
  ],
  themeConfig: { navbar: { title: 'Hex' } },
};
