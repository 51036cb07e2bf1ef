// A log of what happened to each kit, file and link. Errors stay until the next batch of jobs.
import { useState } from "preact/hooks";
import { inWords } from "../common/user_error";

export interface Entry {
  well: boolean;
  text: string;
}
type Job = () => Promise<Entry[]>;

export function useLog() {
  const [entries, setEntries] = useState<Entry[]>([]);
  const [waiting, setWaiting] = useState(0);
  const [queue] = useState({ last: Promise.resolve() });

  /** Runs jobs in order, carrying on after a failure. An error is prefixed with its `source`. */
  function run(...jobs: { source?: string; job: Job }[]): void {
    setWaiting((count) => count + jobs.length);
    setEntries((old) => (waiting ? old : []));
    for (const { source, job } of jobs) {
      queue.last = queue.last.then(async () => {
        const news = await job().catch((error) => [
          { well: false, text: (source ? `${source}: ` : "") + inWords(error) },
        ]);
        setEntries((old) => [...news, ...old.filter((each) => !each.well)]);
        setWaiting((count) => count - 1);
      });
    }
  }

  /** Runs a change that shows for itself, so that only its failure is logged. */
  function attempt(change: () => Promise<void>): void {
    run({ job: () => change().then(() => []) });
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
