/** Who prints a book, and on what. */

import { oneOf, select, toggle } from "../form/controls.js";
import { more } from "../form/field.js";
import { offered, PRINTERS } from "../wording.js";
import { paper } from "./look.js";

const STOCKS = offered({
  "": "To suit the ink",
  white: "White",
  cream: "Cream",
  "standard-colour": "Standard colour",
  "premium-colour": "Premium colour",
});
const BINDINGS = offered({ paperback: "Paperback", hardcover: "Hardcover" });

/** @param {import("../form/table.js").Table} plan */
export function print(plan) {
  return [
    oneOf(plan, "printer", offered(PRINTERS), { usual: "home", hint: "Margins and the spine follow its rules." }),
    paper(plan),
    select(plan, "stock", STOCKS),
    toggle(plan, "bleed", { hint: "This is called bleed. Choose it too when you upload the book." }),
    more(
      "print",
      oneOf(plan, "binding", BINDINGS, { usual: "paperback" }),
      toggle(plan, "booklet", { hint: "Two pages on each side of a sheet, to fold and staple." }),
    ),
  ];
}
