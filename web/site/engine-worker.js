// Follows TeaVM's runtime in the engine's worker. From here on, Host.java does the talking.
/* global TeaVM */

// From bytes, since older servers do not know the type that loading by name needs.
fetch("engine.wasm")
  .then((response) => (response.ok ? response.arrayBuffer() : Promise.reject(new Error(`engine.wasm: ${response.status}`))))
  .then((bytes) => TeaVM.wasmGC.load(new Uint8Array(bytes)))
  .then((engine) => engine.exports.main([]))
  .catch((cause) => reportError(cause));
