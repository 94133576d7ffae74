/** The tabs of the form, for each thing that a plan can make. */

import { number, oneOf, select, selectOrType, text, toggle } from "../form/controls.js";
import { more, sideBySide } from "../form/field.js";
import { DOUBTS, pupils } from "../form/pupils.js";
import { offered } from "../wording.js";
import { looseBatch } from "./batch.js";
import { cover } from "./cover.js";
import { look, paper } from "./look.js";
import { pages } from "./pages.js";
import { print } from "./print.js";
import { sections } from "./sections.js";
import { bookText } from "./text.js";

/** @typedef {import("../form/table.js").Table} Table */
/**
 * @typedef {object} Panel
 * @property {string} label
 * @property {(plan: Table, look: (place: Place) => void) => import("../dom.js").Child[]} fields
 * @property {Place} place what the preview turns to when it is opened
 */

const AGES = [
  { value: "", label: "Any" },
  ...Array.from({ length: 10 }, (_, at) => ({ value: String(at + 5), label: `${at + 5} years` })),
];
const FORMATS = offered({ png: "PNG", svg: "SVG", pdf: "PDF", html: "Page to play" });

/** @param {Table} plan */
function classroom(plan) {
  const age = select(plan, "age", AGES, { hint: "Sets a size and level that suit." });
  const isCounted = plan.has("students") || !(plan.has("pupil") || plan.has("roster"));
  return [
    text(plan, "title", { label: "Heading" }),
    sideBySide(isCounted && number(plan, "students", { placeholder: "1" }), age),
    ...(plan.has("roster") ? ["roster", ...Object.keys(DOUBTS)].map((key) => text(plan, key)) : []),
    pupils(plan),
    toggle(plan, "same"),
    paper(plan),
  ];
}

/** A seed would give another series of days than everyone else's. @param {Table} plan */
function daily(plan) {
  const days = offered({ "": "No", today: "Today’s" });
  const isOwnSeries = plan.has("date") && plan.has("seed");
  const hint = isOwnSeries
    ? "With a shuffle number, the days are a series of your own."
    : "Everyone with the same choices gets the same puzzle that day.";
  const element = selectOrType(plan, "date", days, { hint, placeholder: "2027-01-31" });
  const dropSeed = () => plan.has("date") && !isOwnSeries && plan.set("seed", undefined);
  for (const event of ["input", "change"]) element.addEventListener(event, dropSeed);
  return element;
}

/** @param {Table} plan */
function picture(plan) {
  const isImage = plan.text("format") !== "html";
  /** @param {string} key */
  const wants = (key) => isImage || plan.has(key);
  const hint = isImage ? "" : "One file that friends can play on a phone. Make it to try it.";
  const rare = [
    wants("px") && number(plan, "px", { placeholder: "1500" }),
    wants("transparent") && toggle(plan, "transparent"),
    wants("answer") && toggle(plan, "answer"),
  ];
  return [
    text(plan, "title"),
    daily(plan),
    oneOf(plan, "format", FORMATS, { usual: "png", hint }),
    wants("card") && toggle(plan, "card", { hint: "A square to share, with the title, the level and the rules." }),
    rare.some(Boolean) && more("picture", rare),
  ];
}

const FOR_A_CLASS = {
  count: { label: "For each pupil" },
  levels: "With none ticked, the level is easy or suits the age.",
};
const FOR_AN_IMAGE = { count: { placeholder: "1" }, levels: "With none ticked, the level is easy." };

/** @type {Record<Makes, Panel[]>} */
export const PANELS = {
  book: [
    { label: "Puzzles", fields: sections, place: { view: "pages", at: "puzzles" } },
    { label: "Look", fields: look, place: { view: "pages", at: "puzzles" } },
    { label: "Text", fields: bookText, place: { view: "pages", at: "title" } },
    { label: "Extras", fields: pages, place: { view: "pages" } },
    { label: "Cover", fields: cover, place: { view: "cover" } },
    { label: "Print", fields: print, place: { view: "pages" } },
  ],
  worksheet: [
    { label: "Puzzles", fields: (plan) => looseBatch(plan, FOR_A_CLASS), place: {} },
    { label: "Class", fields: classroom, place: {} },
    { label: "Look", fields: look, place: {} },
  ],
  image: [
    { label: "Puzzle", fields: (plan) => looseBatch(plan, FOR_AN_IMAGE), place: {} },
    { label: "Look", fields: look, place: {} },
    { label: "Image", fields: picture, place: {} },
  ],
};
