// A plain file server for a built site.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = { '.html': 'text/html; charset=utf-8', '.css': 'text/css', '.js': 'text/javascript', '.svg': 'image/svg+xml' };

/** Gives the site's `address`, which ends in a slash, and the function that stops the server. */
export async function serve(folder) {
  const server = createServer((request, response) => {
    const file = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    readFile(join(folder, file)).then(
      data => response.writeHead(200, { 'content-type': TYPES[extname(file)] ?? 'application/octet-stream' }).end(data),
      () => response.writeHead(404).end());
  });
  await new Promise(done => server.listen(0, '127.0.0.1', done));
  return { address: `http://127.0.0.1:${server.address().port}/`, close: () => server.close() };
}
