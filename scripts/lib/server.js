// A static file server for scripts/serve, the browser tests and the benchmarks.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

/**
 * Serves a folder on the loopback interface, gzipped as a real host would.
 * @param {{ folder?: string, path?: string, port?: number }} options port 0 is any free one
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serve({ folder = "dist", path = "/", port = 0 } = {}) {
  /**
   * The last file served, so that a timed visit does not wait for gzip.
   * @type {{ body: Buffer, bytes: Buffer } | undefined}
   */
  let zipped;
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    const name = pathname.slice(path.length) || "index.html";
    const body = pathname.startsWith(path) && (await readFile(join(folder, name)).catch(() => undefined));
    if (!body) return response.writeHead(404).end();
    const type = extname(name) === ".html" ? "text/html" : "text/plain";
    response.writeHead(200, { "content-type": `${type}; charset=utf-8`, "content-encoding": "gzip" });
    if (!zipped?.body.equals(body)) zipped = { body, bytes: gzipSync(body) };
    return response.end(zipped.bytes);
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://127.0.0.1:${address.port}${path}`, close: () => server.close().closeAllConnections() });
    });
  });
}
