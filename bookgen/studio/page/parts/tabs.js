/** A row of tabs, which the arrow keys move along. */

import { button, h } from "../dom.js";

/**
 * @param {string} label @param {Choice[]} choices @param {string} chosen @param {(value: string) => void} onChoose
 * @param {string} panel the id of the element that they control
 */
export function tabs(label, choices, chosen, onChoose, panel) {
  const all = choices.map(({ value, label }, at) =>
    button(label, () => choose(at), {
      role: "tab",
      class: "tab",
      id: `tab-${panel}-${value}`,
      "aria-controls": panel,
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
        if (to === undefined) return;
        event.preventDefault();
        choose((to + all.length) % all.length);
      },
    }),
  );

  /** @param {number} chosenAt */
  function mark(chosenAt) {
    for (const [at, tab] of all.entries()) {
      tab.ariaSelected = String(at === chosenAt);
      tab.tabIndex = at === chosenAt ? 0 : -1;
    }
  }

  /** @param {number} at */
  function choose(at) {
    mark(at);
    all[at]?.focus();
    onChoose(choices[at]?.value ?? "");
  }

  mark(choices.findIndex(({ value }) => value === chosen));
  return h("div", { role: "tablist", class: "tabs", "aria-label": label }, all);
}
