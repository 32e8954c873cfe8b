// Fetches what a runner needs, once. The large files come gzipped, under paths that change with their versions.
/* global DOWNLOADS */

const CACHE = "maxtile.downloads";

/**
 * @param {string} path
 * @param {AbortSignal} signal
 */
async function get(path, signal) {
  const response = await fetch(path, { signal });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/** Without HTTPS or with storage forbidden there is none, and the browser's own cache has to do. */
async function openCache() {
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const current = Object.values(DOWNLOADS).flatMap((files) => files ?? []);
  for (const kept of (await cache?.keys()) ?? []) {
    if (!current.some(({ path }) => kept.url.endsWith(path))) await cache?.delete(kept);
  }
  return cache;
}

/**
 * @param {string} runner
 * @param {AbortSignal} signal
 * @param {(bytes: number, total: number) => void} onProgress not called for what is cached
 * @returns {Promise<Record<string, ArrayBuffer>>} by name, with the runner's script as "runner"
 */
export async function download(runner, signal, onProgress) {
  const wanted = DOWNLOADS[runner] ?? [];
  const cache = wanted.length ? await openCache() : undefined;
  const total = wanted.reduce((sum, { bytes }) => sum + bytes, 0);
  let loaded = 0;
  const files = wanted.map(async ({ name, path }) => {
    const kept = await cache?.match(path);
    const counter = new TransformStream({
      transform(chunk, stream) {
        onProgress((loaded += chunk.length), total);
        stream.enqueue(chunk);
      },
    });
    const packed = await (kept ?? new Response((await get(path, signal)).body?.pipeThrough(counter))).blob();
    const bytes = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    if (!kept) await cache?.put(path, new Response(packed)).catch(() => {});
    return [name, bytes];
  });
  const script = get(`${runner}.js`, signal).then(async (response) => ["runner", await response.arrayBuffer()]);
  return Object.fromEntries(await Promise.all([script, ...files]));
}
