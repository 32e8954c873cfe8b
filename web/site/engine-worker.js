// Follows TeaVM's runtime in the engine's worker. From here on, Host.java does the talking.
/* global TeaVM */
TeaVM.wasmGC
  .load("engine.wasm")
  .then((engine) => engine.exports.main([]))
  .catch((cause) => reportError(cause));
