// The games that the child deleted last, newest first, so that she can bring one back.
import * as v from "valibot";
import { load, save } from "../common/storage";

export const MOST_DELETED = 10;
const DELETED = "player/deleted-games";
const Deleted = v.object({ name: v.string(), text: v.string(), memory: v.nullable(v.string()) });
const Stored = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(Deleted)), []);
export type Deleted = v.InferOutput<typeof Deleted>;

export const hasDeleted = (): boolean => load(DELETED) !== null;

export function deletedGames(): Deleted[] {
  return v.parse(Stored, load(DELETED));
}

export function addDeleted(game: Deleted): void {
  save(DELETED, JSON.stringify([game, ...allBut(game)].slice(0, MOST_DELETED)));
}

export function dropDeleted(game: Deleted): void {
  const rest = allBut(game);
  save(DELETED, rest.length ? JSON.stringify(rest) : null);
}

function allBut({ name, text, memory }: Deleted): Deleted[] {
  return deletedGames().filter(
    (each) => each.name !== name || each.text !== text || each.memory !== memory,
  );
}
