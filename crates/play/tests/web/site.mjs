// Serves the built folder, which SITE names, on the loopback.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".json": "application/json", ".svg": "image/svg+xml" };

/** `alter` may change a file before it is sent. If it gives nothing at all, that stands for a dead network. */
export async function serve(alter = (_name, body) => body) {
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, "http://localhost").pathname.split("/").pop() || "index.html";
    const body = alter(name, await readFile(join(process.env.SITE, name)).catch(() => null));
    if (body === undefined) return request.socket.destroy();
    response.writeHead(body ? 200 : 404, { "content-type": types[extname(name)] ?? "application/octet-stream" }).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return { server, address: `http://127.0.0.1:${server.address().port}/` };
}
