// Children's names, as they are typed and as they stand in a roster.

export const LONGEST_OWN_NAME = 20;
const AND = " & ";
/** Room for a pair. */
export const LONGEST_NAME = 2 * LONGEST_OWN_NAME + AND.length;

export function tidyName(typed: string): string {
  const name = typed.normalize("NFKC").replace(/[\s\p{Cc}\p{Cs}]+/gu, " ");
  return [...name.trim()].slice(0, LONGEST_NAME).join("");
}

/** One name for a child or a pair. Empty names are left out. */
export function joinNames(typed: string[]): string {
  return tidyName(typed.map(tidyName).filter(Boolean).join(AND));
}

export function splitNames(name: string): [string, string] {
  const [first = "", ...rest] = name.split(AND);
  return [first, rest.join(AND)];
}
