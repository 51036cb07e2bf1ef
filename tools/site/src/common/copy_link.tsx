import { useState } from "preact/hooks";
import { say } from "./language";

/** Copies a link, and shows it too: a school may have switched the clipboard off. */
export function CopyLink({ label, link }: { label: string; link: (() => string) | undefined }) {
  const [shown, setShown] = useState<{ text: string; copied: boolean }>();
  const copy = async () => {
    const text = link?.() ?? "";
    try {
      await navigator.clipboard.writeText(text);
      setShown({ text, copied: true });
    } catch {
      setShown({ text, copied: false });
    }
  };
  return (
    <>
      <button type="button" disabled={!link} onClick={copy}>
        {label}
      </button>
      <div role="status" style="flex-basis: 100%">
        {shown && (
          <label class="notice" style="display: grid">
            {shown.copied ? say("The link is copied.") : say("Copy this link.")}
            <input readOnly value={shown.text} onFocus={(event) => event.currentTarget.select()} />
          </label>
        )}
      </div>
    </>
  );
}

/** Warns that a link made on a file: page contains this computer's path to the site. */
export function LinksStayHere() {
  if (location.protocol !== "file:") return null;
  return (
    <p class="hint">
      {say("A link opens only on a computer that has this site's folder in the same place.")}
    </p>
  );
}
