import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { say } from "./language";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Covers the page for as long as it is drawn. Escape closes it. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={onClose}>
      <h2 id={heading}>{title}</h2>
      {children}
      <button type="button" class="close" onClick={() => dialog.current?.close()}>
        {say("Close", "とじる")}
      </button>
    </dialog>
  );
}
