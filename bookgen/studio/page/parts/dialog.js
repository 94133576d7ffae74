/** Dialogs. Each is made when it opens, and is gone when it closes. */

import { refusalOf } from "../api.js";
import { button, fill, h, iconButton } from "../dom.js";
import { worded } from "../wording.js";

/** @typedef {import("../dom.js").Children} Children */

/** @param {string} title @param {Children} body @param {Children} actions @param {string} size */
export function openDialog(title, body, actions, size = "") {
  const opener = document.activeElement?.id;
  const dialog = h("dialog", { class: size, "aria-label": title });
  const close = iconButton(
    "close",
    "Close",
    () => dialog.dispatchEvent(new Event("cancel", { cancelable: true })) && dialog.close(),
  );
  fill(
    dialog,
    h("div", { class: "dialog-head" }, h("h2", {}, title), close),
    h("div", { class: "dialog-body" }, body),
    h("div", { class: "dialog-foot" }, actions),
  );
  dialog.addEventListener("close", () => {
    dialog.remove();
    if (opener && !document.querySelector("dialog")) document.getElementById(opener)?.focus(); // it may be drawn anew
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {string} title @param {string} message */
export function tell(title, message) {
  const ok = button("OK", () => dialog.close(), { class: "button primary", autofocus: true });
  const dialog = openDialog(title, h("p", {}, worded(message)), ok);
}

/** @param {string} question @param {string} detail @param {string} verb @param {() => unknown} onYes */
export function confirmFirst(question, detail, verb, onYes) {
  const yes = () => {
    dialog.close();
    onYes();
  };
  const actions = [button("Cancel", () => dialog.close()), button(verb, yes, { class: "button primary" })];
  const dialog = openDialog(question, h("p", {}, detail), actions);
}

/** An action that says so when it fails. @param {() => Promise<unknown>} action */
export function telling(action) {
  return () => action().catch((error) => tell("That did not work", refusalOf(error).message));
}

/** A line for an error, and a way to run an action whose error goes there. */
export function errorLine() {
  const line = h("p", { class: "error", role: "alert" });
  /** @param {() => Promise<unknown>} action */
  const attempt = async (action) => {
    fill(line);
    await action().catch((error) => fill(line, worded(refusalOf(error).message)));
  };
  return { line, attempt };
}
