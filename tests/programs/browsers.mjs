// Launches Debian's Chromium and Firefox through Puppeteer. Run Node from the folder where .ci/install put the modules.
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';

export const requireTool = createRequire(`${process.cwd()}/`);
const puppeteer = requireTool('puppeteer-core');

/** @typedef {import('puppeteer-core').Browser} Browser */
/** @typedef {'chromium' | 'firefox'} BrowserName */
/** @typedef {'light' | 'dark'} Scheme */

/** @param {string} program */
const pathOf = program => execFileSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).trim();

// Neither browser can look up a name, so it reaches only files and a test's own server at 127.0.0.1.
const SETTINGS = {
  chromium: system => ({
    browser: 'chrome',
    executablePath: pathOf('chromium'),
    pipe: true,
    args: [
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      '--no-proxy-server',
      '--disable-component-update',
      '--disable-gpu',
      ...(system === 'dark' ? ['--force-dark-mode'] : []),
      // Chromium refuses to start its sandbox as root.
      ...(process.getuid() === 0 ? ['--no-sandbox'] : []),
    ],
  }),
  firefox: system => ({
    browser: 'firefox',
    executablePath: pathOf('firefox-esr'),
    // Without this, a release of Firefox ignores `services.settings.server`.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    extraPrefsFirefox: {
      'ui.systemUsesDarkTheme': Number(system === 'dark'),
      'network.dns.disabled': true,
      'network.proxy.type': 0,
      'network.trr.mode': 5,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'dom.push.connection.enabled': false,
      'services.settings.server': 'data:,#remote-settings-dummy/v1',
    },
  }),
};

/** @type {(name: BrowserName, system?: Scheme) => Promise<Browser>} */
export const launch = (name, system = 'light') => puppeteer.launch({ ...SETTINGS[name](system), timeout: 120_000 });

/**
 * Runs a test in one browser after the other, and closes each whatever happens.
 * @param {(browser: Browser, name: BrowserName) => Promise<void>} test
 * @param {Scheme} [system] The colour scheme that the reader's system asks for.
 */
export async function inEachBrowser(test, system) {
  for (const name of Object.keys(SETTINGS)) {
    const browser = await launch(name, system);
    try {
      await test(browser, name);
    } catch (cause) {
      throw new Error(`The test failed in ${name}.`, { cause });
    } finally {
      await browser.close();
    }
  }
}
