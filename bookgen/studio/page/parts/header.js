/** The bar at the top of a work's screens. */

import { h, icon } from "../dom.js";

/** @param {HTMLElement} heading @param {import("../dom.js").Children[]} actions */
export function header(heading, ...actions) {
  const logo = h("img", { src: "page/logo.svg", alt: "" });
  const start = h("a", { href: "#", class: "start" }, logo, icon("left"), "All work");
  return h("header", { class: "top" }, start, heading, h("div", { class: "actions" }, ...actions));
}
