/** What is remembered of a puzzle between visits. */

export function untouched() {
  /** @type {Progress} */
  const progress = { entries: {}, notes: {}, trail: [] };
  return { progress, seconds: 0, hints: 0, hasPeeked: false, hasBegun: false };
}

/** A browser may keep nothing for a file, and the game goes on all the same. @param {() => unknown} action */
function ifStored(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

/** @param {string} key @returns {ReturnType<typeof untouched>} */
export function recalled(key) {
  return Object.assign(
    untouched(),
    ifStored(() => JSON.parse(localStorage.getItem(`bookgen-${key}`) ?? "null")),
  );
}

/** @param {string} key @param {ReturnType<typeof untouched>} state */
export function remember(key, state) {
  ifStored(() => localStorage.setItem(`bookgen-${key}`, JSON.stringify(state)));
}
