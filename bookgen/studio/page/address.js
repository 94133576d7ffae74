/** The addresses of a work's screens. */

/** @param {"edit" | "made"} screen @param {string} name */
export function addressOf(screen, name) {
  return `#${screen}/${encodeURIComponent(name)}`;
}

/** Show a screen, afresh if it is the present one. @param {string} address */
export function go(address) {
  if (location.hash === address) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = address;
}
