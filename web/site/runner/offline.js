// Nothing can be fetched in the sandbox, so a library's files arrive as bytes, and fetch hands those out.

/** @type {Record<string, ArrayBuffer>} */
export const offered = {};

globalThis.fetch = async (url) => {
  const bytes = offered[String(url).replace(/.*\//, "")];
  if (!bytes) throw new TypeError("There is no network here");
  return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
};
