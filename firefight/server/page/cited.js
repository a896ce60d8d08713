// Text in which each rule's id opens its page of the rulebook.

import { button } from "./dom.js";

/** @type {{ids: string[], open: (id: string) => unknown}} */
export const rulebook = { ids: [], open: () => {} };

/** @param {string | null | undefined} id */
export function ruleLink(id) {
  if (!id) return null;
  return rulebook.ids.includes(id) ? button(id, () => rulebook.open(id), "rule") : id;
}

/** Only ids in brackets are taken for rules, since a unit may be called B2. @param {string} text */
export function cited(text) {
  return text.split(/(\([A-Z]\d+\))/).map((part, number) => {
    const id = part.slice(1, -1);
    return number % 2 && rulebook.ids.includes(id) ? ruleLink(id) : part;
  });
}
