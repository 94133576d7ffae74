/** How the pages look. */

import { choices } from "../api.js";
import { number, oneOf, select, selectOrType } from "../form/controls.js";
import { more, sideBySide } from "../form/field.js";
import { FONTS, ownFile, PICTURES, upload } from "../form/files.js";
import { faceOf, picker } from "../form/gallery.js";
import { offered } from "../wording.js";

/** @typedef {import("../form/table.js").Table} Table */
/** @typedef {import("../form/gallery.js").Gallery} Gallery */

const BY_STYLE = { value: "", label: "The style’s own" };
/** @type {Gallery} */
const ART = {
  group: "art",
  plain: [BY_STYLE, { value: "none", label: "None" }],
  own: { label: "My own pictures…", endings: PICTURES, isAlbum: true },
};
/** @type {Gallery} */
const TYPEFACES = { group: "typefaces", plain: [BY_STYLE], own: { label: "My own font…", endings: FONTS } };
const INKS = offered({ colour: "Colour", grey: "Greys", black: "Black only" });
const PAPERS = offered({
  letter: "US Letter, 8.5 × 11 in",
  a4: "A4",
  a5: "A5",
  "5x8": "5 × 8 in",
  "5.5x8.5": "5.5 × 8.5 in",
  "6x9": "6 × 9 in",
  "7x10": "7 × 10 in",
  "8x10": "8 × 10 in",
  "8.5x8.5": "8.5 × 8.5 in",
  legal: "US Legal, 8.5 × 14 in",
});

/** @param {Table} plan */
export function paper(plan) {
  return selectOrType(plan, "paper", PAPERS, { usual: choices.paper, placeholder: "6.14x9.21, or 170x240mm" });
}

/** @param {Table} plan */
export function look(plan) {
  const hasPages = plan.draft.work.makes !== "image";
  return [
    oneOf(plan, "template", choices.templates, { usual: "classic", face: (name) => faceOf("templates", name) }),
    oneOf(plan, "ink", INKS, { usual: "grey", hint: hasPages ? "Black only has no tints, which suits a copier." : "" }),
    picker(plan, "art", ART),
    select(plan, "lang", choices.languages, { usual: "en" }),
    more(
      "look",
      hasPages && sideBySide(number(plan, "per_page"), number(plan, "answers_per_page")),
      ["heading_font", "text_font", "grid_font"].map((key) => picker(plan, key, TYPEFACES)),
      upload(plan, "font", FONTS, { hint: "For letters that the typefaces lack, such as Chinese." }),
      ownFile(plan, "template", "Your own template"),
      ownFile(plan, "lang", "Your own language file"),
    ),
  ];
}
