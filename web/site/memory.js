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

export const memory = {
  /** @param {string} key */
  get: (key) => attempt(() => localStorage.getItem(`maxtile.${key}`)),
  /** @param {string} key */
  getJson: (key) => attempt(() => JSON.parse(localStorage.getItem(`maxtile.${key}`) ?? "")),
  /** @type {(key: string, value: string) => void} */
  set: (key, value) => void attempt(() => localStorage.setItem(`maxtile.${key}`, value)),
};
