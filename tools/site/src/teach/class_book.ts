// The class's trials, kept in the browser's storage as the pooled CSV. Every change starts from
// what is stored at that moment, so a second tab loses nothing.
import { download } from "../common/download";
import { say } from "../common/language";
import { load, save, watch } from "../common/storage";
import { UserError } from "../common/user_error";
import { fromCsv, type Trial, toCsv, toCsvFile } from "./trials";

export const MOST_TRIALS = 10_000; // A kit holds at most 240.

const CLASS = "site/class";
const OTHER_CLASS = "site/class-before";
const IN_A_FILE = "site/class-in-a-file"; // Set while a saved file holds every trial.
const SCORES = ["kind", "rolls", "gap", "worst_sum", "theory_gap"] as const;

const refused = new Map<string, string | null>(); // What the browser would not store.
const listeners = new Set<() => void>();

watch((name) => name.startsWith(CLASS) && tell());

/** Returns how to stop listening. */
export function onChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function pooledCsv(): string {
  return read(CLASS) ?? "";
}

export function isStored(): boolean {
  return !refused.has(CLASS);
}

export function isInAFile(): boolean {
  return read(IN_A_FILE) !== null;
}

export function holds(trials: Trial[]): boolean {
  const known = byKey();
  return trials.every((trial) => {
    const kept = known.get(keyOf(trial));
    return kept && agree(kept, trial);
  });
}

/** All of them or none. Returns how many were new. */
export function add(trials: Trial[]): number {
  const known = byKey();
  const before = known.size;
  const grown = new Set(trials.filter((each) => !known.has(keyOf(each))).map(({ kit }) => kit));
  for (const trial of trials) {
    const kept = known.get(keyOf(trial)) ?? trial;
    if (!agree(kept, trial)) throw clash(trial);
    // The same trials under another name are a change of name. With more trials, they may be from
    // the next child at a shared computer, so both names stay.
    const name = grown.has(trial.kit) ? kept.name || trial.name : trial.name || kept.name;
    const most_fun_rolls = trial.most_fun_rolls || kept.most_fun_rolls;
    known.set(keyOf(trial), { ...(kept.counts ? kept : trial), name, most_fun_rolls });
  }
  if (known.size > MOST_TRIALS) throw tooManyTrials();
  replace([...known.values()]);
  return known.size - before;
}

/** Returns what was taken out, so that it can be added again. */
export function remove(kit: string): Trial[] {
  const trials = fromCsv(pooledCsv());
  replace(trials.filter((trial) => trial.kit !== kit));
  return trials.filter((trial) => trial.kit === kit);
}

export function saveAsFile(): void {
  const today = new Date().toLocaleDateString("sv"); // Swedish writes 2025-04-15.
  download(`kazuate-class-${today}.csv`, toCsvFile(fromCsv(pooledCsv())));
  write(IN_A_FILE, "yes");
  tell();
}

/** The old class goes to a file first, and stays at hand until the next one ends. */
export function startAnew(): void {
  if (!pooledCsv()) return;
  saveAsFile();
  write(OTHER_CLASS, pooledCsv());
  replace([]);
}

export function hasOtherClass(): boolean {
  return read(OTHER_CLASS) !== null;
}

/** The open class and the other one change places. */
export function switchClass(): void {
  const [other, open] = [read(OTHER_CLASS), read(CLASS)];
  if (other === null) return;
  if (open && !isInAFile()) saveAsFile(); // Starting a new class writes over the other one.
  write(OTHER_CLASS, open);
  replace(fromCsv(other));
}

export function tooManyTrials(): UserError {
  const most = MOST_TRIALS.toLocaleString("en");
  return new UserError(
    say(
      `A class holds at most ${most} trials. Start a new class, or use kazuate report.`,
      `1クラスの試行は${most}件までです。新しいクラスを始めるか、kazuate report を使ってください。`,
    ),
  );
}

function clash({ trial, series }: Trial): UserError {
  return new UserError(
    say(
      `Trial ${trial} of series ${series} differs from another copy of it. Remove the wrong one.`,
      `記録 ${series} の試行${trial}が、同じ試行の別の写しと食い違います。誤っているほうを削除してください。`,
    ),
  );
}

function keyOf({ kit, series, trial }: Trial): string {
  return JSON.stringify([kit, series, trial]);
}

function byKey(): Map<string, Trial> {
  return new Map(fromCsv(pooledCsv()).map((trial) => [keyOf(trial), trial]));
}

function agree(one: Trial, other: Trial): boolean {
  return SCORES.every((column) => one[column] === other[column]);
}

function replace(trials: Trial[]): void {
  const text = trials.length ? toCsv(trials) : null;
  if (text !== read(CLASS)) {
    write(IN_A_FILE, null);
    write(CLASS, text);
  }
  tell();
}

function read(name: string): string | null {
  return refused.has(name) ? (refused.get(name) ?? null) : load(name);
}

function write(name: string, text: string | null): void {
  if (save(name, text)) refused.delete(name);
  else refused.set(name, text);
}

function tell(): void {
  for (const listener of listeners) listener();
}
