// Serves the built site on loopback: node web/serve.js [PORT]
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { context } from "esbuild";

const servedir = fileURLToPath(new URL("target/site", import.meta.url));
if (!existsSync(servedir)) {
  console.error("There is no site yet. Run web/build first.");
  process.exit(2);
}
try {
  const { port } = await (await context({})).serve({ servedir, host: "127.0.0.1", port: Number(process.argv[2] ?? 8048) });
  console.log(`http://127.0.0.1:${port}/`);
} catch (refusal) {
  console.error(`Cannot serve: ${refusal instanceof Error ? refusal.message : refusal}`);
  process.exit(2);
}
