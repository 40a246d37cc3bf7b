// Lends Chromium to test_page.py. Each line of input is the body of an async function of `page`, and gets a line of JSON.
import { execSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';

const { chromium } = createRequire(new URL('../../web/', import.meta.url))('playwright-core');
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync('command -v chromium', { encoding: 'utf8' }).trim(),
  args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server', '--disable-gpu-compositing'],
  timeout: 0,
});
const page = await browser.newPage({ viewport: { width: 320, height: 240 } });
page.setDefaultTimeout(120_000);
page.on('pageerror', (error) => console.log(`error in the page: ${error}`));
const AsyncFunction = (async () => {}).constructor;
for await (const line of createInterface({ input: process.stdin }))
  console.log(JSON.stringify((await new AsyncFunction('page', line)(page)) ?? null));
await browser.close();
