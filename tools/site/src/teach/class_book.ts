// The class's trials, kept in the browser's storage as the pooled CSV. Every change starts from
// what is stored at that moment, so a second tab loses nothing.
import { download } from "../common/download";
import { say } from "../common/language";
import { load, save, watch } from "../common/storage";
import { UserError } from "../common/user_error";
import { python } from "../python/python";
import { fromCsv, type Trial, toCsv, toCsvFile } from "./trials";

export const MOST_TRIALS = 10_000; // A kit holds at most 240.

const CLASS = "site/class";
const OTHER_CLASS = "site/class-before";
const IN_A_FILE = "site/class-in-a-file"; // Set while a saved file holds every trial.

const refused = new Map<string, string | null>(); // What the browser would not store.
const listeners = new Set<() => void>();

watch((name) => name.startsWith(CLASS) && tell());

/** Returns a function that removes the listener. */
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

export async function holds(trials: Trial[]): Promise<boolean> {
  const csv = pooledCsv();
  const kept = fromCsv(csv);
  const all = await merged(kept, trials).catch(() => undefined);
  return all?.length === kept.length && csv === pooledCsv();
}

/** Adds all of the trials, or none if it throws. Returns how many were new. */
export async function add(trials: Trial[]): Promise<number> {
  const csv = pooledCsv();
  const kept = fromCsv(csv);
  const all = await merged(kept, trials);
  if (csv !== pooledCsv()) return add(trials); // The class changed while Python was at work.
  if (all.length > MOST_TRIALS) throw tooManyTrials();
  replace(all);
  return all.length - kept.length;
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

/** Saves the open class to a file, keeps it as the other class, and starts an empty one. */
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
  if (open && !isInAFile()) saveAsFile(); // Back it up, as "New class" would overwrite it.
  write(OTHER_CLASS, open);
  replace(fromCsv(other));
}

export function tooManyTrials(): UserError {
  const most = MOST_TRIALS.toLocaleString("en");
  return new UserError(
    say("A class holds at most {most} trials. Start a new class, or use kazuate report.", { most }),
  );
}

/** A Fault of portable/rows.py, still to be translated. */
export type Message = { english: string; values: Record<string, string | number> };

/** Calls a function of portable/page/results.py. A fault in the reply is thrown as a UserError. */
export async function ask<Answer>(name: string, ...values: unknown[]): Promise<Answer> {
  type Reply = Answer & { fault?: Message };
  const reply = await python().call<Reply>(`results.${name}`, ...values);
  if (reply.fault) throw new UserError(say(reply.fault.english, reply.fault.values));
  return reply;
}

/** Merges trials in Python. Only the affected kits are sent, to keep a large class fast. */
async function merged(kept: Trial[], added: Trial[]): Promise<Trial[]> {
  const kits = new Set(added.map(({ kit }) => kit));
  const concerned = kept.filter(({ kit }) => kits.has(kit));
  const { trials } = await ask<{ trials: Trial[] }>("merged", concerned, added);
  const updated = new Map(concerned.map((trial, at) => [trial, trials[at]]));
  return [...kept.map((trial) => updated.get(trial) ?? trial), ...trials.slice(concerned.length)];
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
