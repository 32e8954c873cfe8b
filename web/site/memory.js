// Storage may be forbidden or full, and the site then only forgets.

/**
 * @template T
 * @param {() => T} action
 */
export function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

/** @param {() => Storage} storage */
function keptIn(storage) {
  return {
    /** @param {string} key */
    get: (key) => attempt(() => storage().getItem(`maxtile.${key}`)),
    /** @param {string} key */
    getJson: (key) => attempt(() => JSON.parse(storage().getItem(`maxtile.${key}`) ?? "")),
    /** @type {(key: string, value: string) => void} */
    set: (key, value) => void attempt(() => storage().setItem(`maxtile.${key}`, value)),
  };
}

/** Shared by all tabs. */
export const memory = keptIn(() => localStorage);

/** This tab's own, which outlives a reload. */
export const tabMemory = keptIn(() => sessionStorage);
