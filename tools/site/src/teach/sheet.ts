// Reading a CSV of results, which may have been through a spreadsheet.
import Papa from "papaparse";
import { say } from "../common/language";
import { UserError } from "../common/user_error";
import { python } from "../python/python";
import { MOST_TRIALS, tooManyTrials } from "./class_book";
import { type Trial, tidyName, withoutApostrophe } from "./trials";

export const MOST_BYTES = 5_000_000;
const NOT_UTF8 = "\ufffd"; // What the browser reads such a byte as.

interface Line {
  number: number;
  cells: string[];
  badQuote: boolean;
}
type Columns = { needed: string[]; looseNeeded: string[]; read: string[] };
type Checked = { trial?: Trial; fault?: string; column?: string };

/** Rows from `kazuate dice --csv` name no kit, and are put down to `source`. `passedOver` holds
 * the numbers of the lines that are notes or averages. */
export async function readSheet(text: string, source: string) {
  const { header, lines, loose } = findTable(text, await python().call("results.columns"));
  if (lines.length > MOST_TRIALS) throw tooManyTrials();
  const long = lines.filter(({ cells }) => cells.some((cell) => cell.includes("\n")));
  const cells = long.map((line) => line.cells);
  const swallower = long[await python().call<number>("results.first_swallower", cells)];
  if (swallower) throw badQuote(swallower);
  const table = lines.map(({ cells }) =>
    Object.fromEntries(header.map((column, at) => [column, plain(cells[at] ?? "")])),
  );
  const checked = await python().call<Checked[]>(
    "results.of_table",
    table,
    loose ? plain(source) : null,
  );
  const trials: Trial[] = [];
  const passedOver: number[] = [];
  lines.forEach((line, at) => {
    const { trial, fault, column } = checked[at] as Checked;
    if (fault) throw faultIn(line, say(fault, `${column} の値が正しくありません`));
    if (!trial) {
      passedOver.push(line.number);
      return;
    }
    if (line.cells.slice(header.length).some(plain)) {
      throw faultIn(line, say("it has more cells than the header", "見出しより列が多い行です"));
    }
    if ((trial.kit + trial.series).includes(NOT_UTF8)) throw notUtf8();
    const name = tidyName(withoutApostrophe(line.cells[header.indexOf("name")] ?? ""));
    trials.push({ ...trial, name: name.includes(NOT_UTF8) ? "" : name });
  });
  return { trials, passedOver };
}

/** The header is the first row that has the needed columns, with any of three separators. */
function findTable(text: string, { needed, looseNeeded, read }: Columns) {
  if (text.includes("\0")) throw notUtf8();
  let missing = needed;
  for (const delimiter of [",", ";", "\t"]) {
    const lines = parse(text, delimiter);
    for (const [at, line] of lines.entries()) {
      const header = line.cells.map(asColumn);
      const present = needed.filter((column) => header.includes(column));
      const loose = present.join() === looseNeeded.join();
      if (loose || present.length === needed.length) {
        refuseAmbiguity(header, read, lines.slice(at));
        // Files that were pasted together repeat the header.
        const isHeader = ({ cells }: Line) => {
          const columns = cells.map(asColumn);
          return looseNeeded.every((column) => columns.includes(column));
        };
        for (const again of lines.slice(at).filter(isHeader)) refuseOrder(again, header, read);
        return { header, loose, lines: lines.slice(at).filter((each) => !isHeader(each)) };
      }
      if (needed.length - present.length < missing.length) {
        missing = needed.filter((column) => !present.includes(column));
      }
    }
  }
  const unclosed = parse(text, ",").find((line) => line.badQuote);
  if (unclosed) throw badQuote(unclosed);
  throw new UserError(
    say(
      `It has no column for ${missing.join(", ")}. Is it a CSV of dice results, with its header?`,
      `${missing.join(", ")} の列がありません。見出しのある、サイコロの結果のCSVを選んでください。`,
    ),
  );
}

function refuseOrder(again: Line, header: string[], read: string[]): void {
  const columns = again.cells.map(asColumn);
  if (header.some((first, at) => read.includes(first) && columns[at] && columns[at] !== first)) {
    throw new UserError(
      say(
        `Line ${again.number}: this header has other columns than the first. Move its table to a file of its own.`,
        `${again.number}行目：最初の見出しと列が違います。この表は別のファイルに分けてください。`,
      ),
    );
  }
}

function refuseAmbiguity(header: string[], read: string[], lines: Line[]): void {
  const twice = read.find((column) => header.indexOf(column) !== header.lastIndexOf(column));
  if (twice) {
    throw new UserError(
      say(
        `It has two columns called ${twice}. Rename one.`,
        `${twice} の列が2つあります。片方の名前を変えてください。`,
      ),
    );
  }
  const hidden = (lines[0]?.cells ?? [])
    .map((cell) => asColumn(cell.split(/[,;\t]/)[0] ?? ""))
    .find((column) => read.includes(column) && !header.includes(column));
  if (hidden) {
    throw new UserError(
      say(
        `Another separator in the header hides the column ${hidden}. Use one throughout.`,
        `見出しに別の区切り文字があり、${hidden} の列を読めません。区切り文字をそろえてください。`,
      ),
    );
  }
  const unclosed = lines.find((line) => line.badQuote);
  if (unclosed) throw badQuote(unclosed);
}

/** The rows that are not empty. A quoted cell may take up several lines. */
function parse(text: string, delimiter: string): Line[] {
  const { data, errors } = Papa.parse<string[]>(text.replace(/\r\n?/g, "\n"), {
    delimiter,
    newline: "\n",
  });
  const faulty = new Set(errors.map((error) => error.row));
  let next = 1;
  return data
    .map((cells, row) => {
      const number = next;
      next += cells.join("").split("\n").length;
      return { number, cells, badQuote: faulty.has(row) };
    })
    .filter((line) => line.badQuote || line.cells.some(plain));
}

function plain(cell: string): string {
  return withoutApostrophe(cell.normalize("NFKC").trim().toLowerCase());
}

function asColumn(cell: string): string {
  return plain(cell).replace(/[\s-]+/g, "_");
}

function faultIn(line: Line, fault: string): UserError {
  return new UserError(
    say(
      `Line ${line.number}: ${fault}. Correct or remove it.`,
      `${line.number}行目：${fault}。直すか削除してください。`,
    ),
  );
}

function badQuote(line: Line): UserError {
  return faultIn(line, say('a quote (") is not closed', '引用符（"）が閉じていません'));
}

function notUtf8(): UserError {
  return new UserError(
    say(
      "It is not UTF-8 text. Save it again as “CSV UTF-8”.",
      "UTF-8のテキストではありません。「CSV UTF-8」で保存し直してください。",
    ),
  );
}
