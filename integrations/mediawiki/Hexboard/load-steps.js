// Fetches the steps of each figure whose picture comes from a service, and then the service's script that shows them.
// A figure whose steps do not arrive stays a picture.
document.addEventListener('DOMContentLoaded', () => {
  /** @param {Element} still */
  const load = async still => {
    const address = still.getAttribute('data-hexboard-page') ?? '';
    const response = await fetch(address);
    const page = new DOMParser().parseFromString(await response.text(), 'text/html');
    const steps = page.querySelector('[data-hexboard-steps]');
    if (!steps || !still.parentElement) return;
    still.setAttribute('data-hexboard-steps', steps.getAttribute('data-hexboard-steps') ?? '');
    // Without a width, the figure would grow with each long comment.
    const width = steps.querySelector('svg')?.getAttribute('width');
    still.parentElement.style.width = `max(${width}px, 14em)`;
  };

  const service = document.querySelector('script[data-hexboard-service]')?.getAttribute('data-hexboard-service');
  // Wikitext can have any `data-` attribute, so only the service is asked.
  const stills = [...document.querySelectorAll('[data-hexboard-page]')]
    .filter(still => still.getAttribute('data-hexboard-page')?.startsWith(`${service}/d/`));
  Promise.allSettled(stills.map(load)).then(() => {
    const script = document.createElement('script');
    script.src = `${service}/steps.js`;
    document.head.append(script);
  });
});
