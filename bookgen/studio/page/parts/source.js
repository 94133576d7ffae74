/** The plan as its file has it, for those who would rather type. */

import { button, fill, h } from "../dom.js";
import { errorLine, openDialog } from "./dialog.js";

/** @param {import("../draft.js").Draft} draft */
export async function editSource(draft) {
  await draft.settled();
  const text = h("textarea", {
    class: "source",
    rows: 22,
    spellcheck: "false",
    "aria-label": "The plan",
    autofocus: true,
  });
  text.value = draft.work.text ?? "";
  text.setSelectionRange(0, 0);
  const { line, attempt } = errorLine();
  const save = () => attempt(() => draft.rewrite(text.value).then(() => dialog.close()));
  const actions = [line, button("Cancel", () => dialog.close()), button("Save", save, { class: "button primary" })];
  const hint = h("p", { class: "hint" }, "This is an ordinary plan. The command line makes the same thing from it.");
  const dialog = openDialog(`${draft.work.name}.toml`, [hint, text], actions, "wide");
  const unchanged = text.value;
  dialog.addEventListener("cancel", (event) => {
    if (text.value === unchanged) return;
    event.preventDefault();
    fill(line, "You have changed the text. Choose Save or Cancel.");
  });
}
