// Who has handed in, and what can be done with the class as a whole.
import { useRef, useState } from "preact/hooks";
import { Dialog } from "../common/dialog";
import { say } from "../common/language";
import { UserError } from "../common/user_error";
import type { Board } from "../usb";
import { CableButton } from "./cable_button";
import * as book from "./class_book";
import { type Entry, type Log, useLog } from "./log";
import { type Trial, trialsOfKit } from "./trials";

export function Roster({ trials, log }: { trials: Trial[]; log: Log }) {
  const [removed, setRemoved] = useState<{ label: string; trials: Trial[] }[]>([]);
  const [asking, setAsking] = useState<"" | "new class" | "reset">("");
  const people = peopleIn(trials);
  const last = removed.at(-1);
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that was pressed goes away, and would take the keyboard's focus with it.
  const keepFocus = () => heading.current?.focus({ preventScroll: true });
  const remove = (kit: string, label: string) => {
    keepFocus();
    setRemoved([...removed, { label, trials: book.remove(kit) }]);
  };
  const putBack = async () => {
    keepFocus();
    await book.add(last?.trials ?? []);
    setRemoved((now) => now.filter((each) => each !== last));
    return [];
  };
  const switchClass = () => {
    book.switchClass();
    setRemoved([]); // Undo must not put children back into the wrong class.
  };
  return (
    <section class="card">
      <h2 ref={heading} tabIndex={-1}>
        {say("Handed in: {count}", { count: people.length })}
      </h2>
      <div class="row">
        {last && (
          <button type="button" onClick={() => log.run({ job: putBack })}>
            {say("Put back {name}", { name: last.label })}
          </button>
        )}
        <button type="button" class="primary" disabled={!people.length} onClick={book.saveAsFile}>
          {say("Save the class's CSV")}
        </button>
        <button type="button" disabled={!book.isInAFile()} onClick={() => setAsking("reset")}>
          {say("Reset kits…")}
        </button>
        <button type="button" disabled={!people.length} onClick={() => setAsking("new class")}>
          {say("New class…")}
        </button>
        {book.hasOtherClass() && (
          <button type="button" onClick={switchClass}>
            {say("Switch to the other class")}
          </button>
        )}
      </div>
      <p class="hint">
        {say(
          "The class is kept only in this browser, which a school may wipe. Save its CSV; after that, kits can be reset.",
        )}
      </p>
      <ul class="roster">
        {people.map(({ kit, label, count }) => (
          <li key={kit}>
            <bdi>{label}</bdi>
            <span class="hint">{say("trials: {count}", { count })}</span>
            <button
              type="button"
              class="quiet"
              aria-label={say("Remove {name}", { name: label })}
              // The second click of a double click would land on the next child.
              onClick={(event) => event.detail > 1 || remove(kit, label)}
            >
              ×
            </button>
          </li>
        ))}
      </ul>
      {asking === "reset" && <Reset onClose={() => setAsking("")} />}
      {asking === "new class" && (
        <Dialog title={say("Start a new class?")} onClose={() => setAsking("")}>
          <p>
            {say(
              "This class is saved as a CSV file first. You can also switch back to it, until you start another.",
            )}
          </p>
          <button
            type="button"
            class="primary"
            onClick={() => {
              book.startAnew();
              setRemoved([]);
              setAsking("");
            }}
          >
            {say("Save and start anew")}
          </button>
        </Dialog>
      )}
    </section>
  );
}

/** Lists the children by name or seat number. Duplicate names get the end of their id added. */
function peopleIn(trials: Trial[]) {
  const kits = new Map<string, { names: Set<string>; count: number }>();
  for (const { kit, name } of trials) {
    const each = kits.get(kit) ?? { names: new Set(), count: 0 };
    if (name) each.names.add(name);
    each.count++;
    kits.set(kit, each);
  }
  const people = [...kits].map(([kit, { names, count }]) => {
    return { kit, count, label: [...names].join(", ") || kit };
  });
  const labels = people.map(({ label }) => label);
  for (const each of people) {
    if (labels.indexOf(each.label) !== labels.lastIndexOf(each.label)) {
      each.label += ` (${each.kit.slice(-4)})`;
    }
  }
  return people.sort((one, other) =>
    one.label.localeCompare(other.label, undefined, { numeric: true }),
  );
}

function Reset({ onClose }: { onClose: () => void }) {
  const log = useLog();
  return (
    <Dialog title={say("Reset kits")} onClose={onClose}>
      <p>
        {say(
          "This erases a kit's dice trials and its progress in the built-in games, for the next class. Settings, phrases and children's games stay. A kit with a trial that is not in the saved CSV is left alone.",
        )}
      </p>
      <CableButton log={log} work={reset}>
        {say("Erase a kit's records")}
      </CableButton>
      {log.view}
    </Dialog>
  );
}

async function reset(kit: Board): Promise<Entry[]> {
  const { text } = await kit.records();
  const trials = await trialsOfKit(kit.id, text);
  if (!(await book.holds(trials)) || !book.isInAFile()) {
    throw new UserError(
      say("{kit} has trials that are not saved. Read it, and save the class's CSV again.", {
        kit: kit.id,
      }),
    );
  }
  if (text !== null) await kit.resetRecords(text);
  return [{ well: true, text: say("{kit} is reset.", { kit: kit.id }) }];
}
