// The class's numbers, from web/python/results.py.
import { useEffect, useState } from "preact/hooks";
import { language } from "../common/language";
import { inWords } from "../common/user_error";
import { python } from "../python/python";
import type { Trial } from "./trials";

export type Kind = "A" | "B" | "C" | "G" | "rolled";
export const SUMS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

export interface Gaps {
  rolls: number;
  kind: Kind;
  name: string;
  trials: number;
  least: number;
  greatest: number;
  mean: number;
  middleHalf: [number, number];
}

export interface Figures {
  kits: number;
  rollsPooled: number;
  hills: { kind: Kind; name: string; shares: number[] }[];
  gaps: Gaps[];
  /** The theory's exact mean gap (y) for each number of rolls (x). */
  expected: { x: number; y: number }[];
  sentences: string[];
}

const SETTLE_MS = 150; // Thirty files dropped together need not be pooled thirty times.

/** The last figures stay until the next are ready. */
export function useFigures(trials: Trial[]): { figures?: Figures; trouble?: string } {
  const [result, setResult] = useState({});
  useEffect(() => {
    const timer = setTimeout(() => {
      const nameless = trials.map(({ name: _, ...cells }) => cells);
      python()
        .call<Figures>("results.pooled", nameless, language())
        .then(
          (figures) => setResult({ figures }),
          (error) => setResult({ trouble: inWords(error) }),
        );
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [trials, language()]);
  return result;
}
