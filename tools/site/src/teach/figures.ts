// The class's numbers, from portable/page/results.py.
import { useEffect, useState } from "preact/hooks";
import { language, translations } from "../common/language";
import { inWords } from "../common/user_error";
import { python } from "../python/python";
import type { Trial } from "./trials";

export type Kind = "A" | "B" | "C" | "G" | "rolled";
export const SUMS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

export interface Range {
  name: string;
  trials: number;
  least: number;
  greatest: number;
  mean: number;
}

export interface Gaps extends Range {
  rolls: number;
  kind: Kind;
  middleHalf: [number, number];
  /** For the gambler (G): what the theory would have scored on the same rolls. */
  theory?: Range;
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

// Calculations are slow, so they queue, and outdated ones are skipped.
let pooling = Promise.resolve();

/** The last figures stay until the next are ready. `of` is the trials that they came from. */
export function useFigures(trials: Trial[]): { figures?: Figures; trouble?: string; of?: Trial[] } {
  const [result, setResult] = useState({});
  useEffect(() => {
    let wanted = true;
    const pool = async () => {
      if (!wanted) return;
      try {
        const figures = await python().call<Figures>("results.pooled", trials, translations());
        setResult({ figures, of: trials });
      } catch (error) {
        setResult({ trouble: inWords(error), of: trials });
      }
    };
    pooling = pooling.then(pool);
    return () => {
      wanted = false;
    };
  }, [trials, language()]);
  return result;
}
