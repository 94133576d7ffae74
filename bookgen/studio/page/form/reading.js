/** A dialog that takes a pasted or uploaded list, and has the server read it. */

import { send } from "../api.js";
import { button, h } from "../dom.js";
import { errorLine, openDialog, telling } from "../parts/dialog.js";
import { labelOf } from "../wording.js";
import { more } from "./field.js";
import { fileButton, limitsOf } from "./files.js";

/**
 * @typedef {object} Reading
 * @property {"words" | "pupils"} what
 * @property {string} title
 * @property {string} hint
 * @property {string} example
 * @property {string[]} endings
 * @property {Record<string, string>} [doubts] the settings that settle a doubtful table, each with an example
 */

/** @typedef {{ text: string, file?: File, settings: Record<string, string> }} Given what the user put in the dialog */

/**
 * @template Entry
 * @param {Reading} reading @param {(entries: Entry[], notes: string[], given: Given) => void} onRead
 * @param {Given} [earlier] to be read again, with other settings
 */
export function askForList({ what, title, hint, example, endings, doubts = {} }, onRead, earlier) {
  let file = earlier?.file;
  const pasted = h(
    "textarea",
    { id: "pasted", rows: 8, placeholder: file?.name ?? example, autofocus: true },
    earlier?.text,
  );
  const boxes = Object.entries(doubts).map(([id, placeholder]) =>
    h("input", { type: "text", id, placeholder, value: earlier?.settings[id] }),
  );
  const { line, attempt } = errorLine();

  const read = () =>
    attempt(async () => {
      const settings = Object.fromEntries(boxes.filter((box) => box.value).map((box) => [box.id, box.value]));
      const source = file && !pasted.value.trim() ? file : new File([pasted.value], "pasted.txt");
      const { entries, notes } = await send(`readings/${what}`, source, settings);
      onRead(entries, notes, { text: pasted.value, file, settings });
      dialog.close();
    });
  /** @param {File[]} files */
  const take = (files) => {
    [file] = files;
    pasted.value = "";
    pasted.placeholder = file?.name ?? example;
    return read();
  };

  /** @param {HTMLElement} box @param {string} label @param {string} [hint] */
  const labelled = (box, label, hint) =>
    h("div", { class: "field" }, h("label", { for: box.id }, label), box, h("p", { class: "hint" }, hint));
  const body = [
    labelled(pasted, "Paste or type the list", `${hint} A file may be ${limitsOf(endings)}`),
    boxes.length > 0 &&
      more(
        what,
        boxes.map((box) => labelled(box, labelOf(box.id))),
      ),
    line,
  ];
  const actions = [
    ...fileButton("Choose a file…", endings, take),
    button("Read it", read, { class: "button primary" }),
  ];
  const dialog = openDialog(title, body, actions);
  if (earlier) dialog.querySelector("details")?.setAttribute("open", "");
}

/**
 * A box for one entry would run a pasted list into one line, so the server reads it.
 * @template Entry
 * @param {Reading} reading @param {(entries: Entry[], isInItsPlace: boolean) => void} onRead
 */
export function onPastedList({ what }, onRead) {
  return (/** @type {ClipboardEvent & { target: HTMLInputElement }} */ event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!/[\n\t]|^[^:]*,[^:]*,/.test(text.trim())) return;
    event.preventDefault();
    const { selectionStart, selectionEnd, value } = event.target;
    const isInItsPlace = selectionStart === 0 && selectionEnd === value.length;
    const read = async () =>
      onRead((await send(`readings/${what}`, new File([text], "pasted.txt"))).entries, isInItsPlace);
    telling(read)();
  };
}
