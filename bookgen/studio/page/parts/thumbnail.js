/** Thumbnails load as they come into view, two at a time, so that they never hold up a save or the preview. */

import { h, icon } from "../dom.js";

const AT_ONCE = 2;
/** @type {Set<HTMLImageElement>} */
const waiting = new Set();
/** @type {Set<string>} */
const loaded = new Set();
let loading = 0;

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) waiting.add(/** @type {HTMLImageElement} */ (target));
      else waiting.delete(/** @type {HTMLImageElement} */ (target));
    }
    loadMore();
  },
  { rootMargin: "400px" },
);

function loadMore() {
  for (const image of waiting) {
    if (loading === AT_ONCE) return;
    const address = image.dataset.address ?? "";
    waiting.delete(image);
    watcher.unobserve(image);
    loading++;
    image.src = address;
    image
      .decode()
      .then(
        () => loaded.add(address),
        () => {
          image.parentElement?.classList.add("blank");
          image.after(icon("fail"));
          image.removeAttribute("src");
        },
      )
      .finally(() => {
        image.parentElement?.classList.remove("loading");
        loading--;
        loadMore();
      });
  }
}

/** It only adorns the label beside it. @param {string} address */
export function pictureAt(address) {
  const isKnown = loaded.has(address);
  const image = h("img", { alt: "", "data-address": address, src: isKnown && address });
  if (!isKnown) watcher.observe(image);
  return h("span", { class: isKnown ? "thumbnail" : "thumbnail loading" }, image);
}

/** @param {string} group @param {string} name */
export function thumbnail(group, name) {
  return pictureAt(`thumbnails/${group}/${encodeURIComponent(name)}`);
}
