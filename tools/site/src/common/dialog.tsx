import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { say } from "./language";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. Escape closes it. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close(); // This gives the focus back to the button that opened it.
  }, []);
  // The close event comes a frame late, so ignore it if this dialog has already been removed.
  const closed = () => dialog.current?.isConnected && onClose();
  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={closed}>
      <h2 id={heading}>{title}</h2>
      {children}
      <button type="button" class="close" onClick={onClose}>
        {say("Close")}
      </button>
    </dialog>
  );
}
