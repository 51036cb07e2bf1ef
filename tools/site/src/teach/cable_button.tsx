import type { ComponentChildren } from "preact";
import { type Board, withKit } from "../usb";
import type { Entry, Log } from "./log";

interface Props {
  log: Log;
  work: (kit: Board) => Promise<Entry[]>;
  disabled?: boolean;
  children: ComponentChildren;
}

/** Runs `work` on one kit. It keeps the focus while busy, so that Enter starts the next kit. */
export function CableButton({ log, work, disabled = false, children }: Props) {
  return (
    <button
      type="button"
      class="primary"
      disabled={disabled}
      aria-disabled={log.busy}
      onClick={() => log.busy || log.run({ job: () => withKit(work) })}
    >
      {children}
    </button>
  );
}
