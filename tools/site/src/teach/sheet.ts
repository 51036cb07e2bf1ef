// Splits a CSV of results into cells. portable/class_table.py says what they mean.
import Papa from "papaparse";
import { ask, type Message, MOST_TRIALS, tooManyTrials } from "./class_book";
import { type Trial, tidyName, withoutApostrophe } from "./trials";

const MOST_ROWS = 2 * MOST_TRIALS; // Room for titles, averages and copies.

type Header = { above: number; separator: string; end: string };
type Table = { columns: string[]; trials: [number, Trial][]; remark: Message | null };

/** Rows that name no kit, as from `kazuate dice --csv`, use `source` as their kit. */
export async function readSheet(text: string, source: string) {
  const lines = text.split(/\r\n?|\n/);
  const filled = lines.flatMap((line, at) => (/[^\s,;]/.test(line) ? [[at, folded(line)]] : []));
  const { above, separator, end } = await ask<Header>("header", filled.slice(0, MOST_ROWS));
  const all = split([...lines.slice(above), end].join("\n"), separator);
  const rows = all.flatMap((cells, at) =>
    cells.join("").trim() ? [[above + at + 1, cells.map(folded)]] : [],
  );
  if (rows.length > MOST_ROWS) throw tooManyTrials();
  const { columns, trials, remark } = await ask<Table>("table", rows, folded(source));
  // Python is given lower-cased cells, so take each name from the original cell.
  const nameIn = (row: number) => {
    const cell = all[row - above - 1]?.[columns.indexOf("name")] ?? "";
    return cell.includes("\ufffd") ? "" : tidyName(withoutApostrophe(cell));
  };
  return { trials: trials.map(([row, trial]) => ({ ...trial, name: nameIn(row) })), remark };
}

/** Python's csv module allows spaces before a cell's opening quote, and words after its closing
 * one. Papa Parse allows neither, so such a cell is first quoted as a whole. */
function split(text: string, separator: string): string[][] {
  const quoted = `(^|[\\n${separator}]) *"(?:([^"]*(?:""[^"]*)*)"(?!")([^\\n${separator}]*))?`;
  const strict = text.replace(new RegExp(quoted, "g"), (_, before, inside, after) =>
    inside === undefined ? `${before}"` : `${before}"${inside}${after.replaceAll('"', '""')}"`,
  );
  return Papa.parse<string[]>(strict, { delimiter: separator, newline: "\n" }).data;
}

function folded(text: string): string {
  return text.normalize("NFKC").toLowerCase();
}
