// A log of what happened to each kit, file and link. Errors stay until the next batch of jobs.
import { useState } from "preact/hooks";
import { turns } from "../common/turns";
import { inWords } from "../common/user_error";

export interface Entry {
  well: boolean;
  text: string;
}

export function useLog() {
  const [entries, setEntries] = useState<Entry[]>([]);
  const [waiting, setWaiting] = useState(0);
  const [inTurn] = useState(turns);

  /** Runs a job after those that are waiting, even if one of them fails. */
  function run(job: () => Promise<Entry[]>): void {
    setWaiting((count) => count + 1);
    setEntries((old) => (waiting ? old : []));
    inTurn(async () => {
      const news = await job().catch((error) => [{ well: false, text: inWords(error) }]);
      setEntries((old) => [...news, ...old.filter((each) => !each.well)]);
      setWaiting((count) => count - 1);
    });
  }

  /** Runs a change that shows for itself, so that only its failure is logged. */
  function attempt(change: () => Promise<void>): void {
    run(() => change().then(() => []));
  }

  const view = (
    <div role="log" aria-busy={waiting > 0}>
      {entries.map(({ well, text }, at) => (
        <p key={at} class={well ? "notice" : "trouble"}>
          {text}
        </p>
      ))}
    </div>
  );
  return { run, attempt, busy: waiting > 0, newest: entries[0], view };
}

export type Log = ReturnType<typeof useLog>;
