// Serves dist/ until it is stopped: on the port given, or else on 8080 or any free one.

import { serve } from "./server.js";

const [port] = process.argv.slice(2);
const { url } = await (port ? serve({ port: Number(port) }) : serve({ port: 8080 }).catch(() => serve()));
console.log(`Retenue is at ${url} (Ctrl+C to stop)`);
