// Who has handed in, and the buttons that change that or undo a change.
import { useRef, useState } from "preact/hooks";
import { Dialog } from "../common/dialog";
import { say } from "../common/language";
import { LONGEST_NAME, tidyName } from "../common/names";
import * as book from "./class_book";
import { saveClass } from "./class_files";
import { type Class, labelOf, type Step, titleOf } from "./classes";
import type { Log } from "./log";
import { Reset } from "./reset";

type Person = ReturnType<typeof peopleIn>[number];

export function Roster({ group, log }: { group: Class; log: Log }) {
  const [resetting, setResetting] = useState(false);
  const [editing, setEditing] = useState<Person>();
  const people = peopleIn(group);
  const heading = useRef<HTMLHeadingElement>(null);
  const once = (change: () => Promise<void>) => (event: MouseEvent | KeyboardEvent) => {
    // The second click of a double click would land on the next child, or the next step.
    if (event.detail > 1) return;
    // The button that was pressed goes away, and would take the keyboard's focus with it.
    heading.current?.focus({ preventScroll: true });
    log.attempt(change);
  };
  const [last, ...earlier] = book.steps().map((step) => (
    <button key={step.id} type="button" onClick={once(() => book.undo(step))}>
      {undoing(step)}
    </button>
  ));
  return (
    <section class="card">
      <div class="row">
        <h2 ref={heading} tabIndex={-1}>
          {say("Handed in: {count}", { count: people.length })}
        </h2>
        <button
          type="button"
          class="primary"
          disabled={!people.length}
          onClick={once(() => saveClass(book.open()))}
        >
          {say("Save the class's CSV")}
        </button>
        <button type="button" disabled={!group.inAFile} onClick={() => setResetting(true)}>
          {say("Reset kits…")}
        </button>
        {last}
      </div>
      <ul class="roster">
        {people.map((person) => (
          <li key={person.kit}>
            <button
              type="button"
              class="quiet who"
              title={say("Rename or move")}
              onClick={(event) => event.detail > 1 || setEditing(person)}
            >
              <bdi>{person.label}</bdi>
              <span class="hint">{say("trials: {count}", { count: person.count })}</span>
            </button>
            <button
              type="button"
              class="quiet"
              aria-label={say("Remove {name}", { name: person.label })}
              onClick={once(() => book.remove(person.kit))}
            >
              ×
            </button>
          </li>
        ))}
      </ul>
      <p class="hint">
        {say(
          "Press a name to change it, or to move it to another class. Classes are kept only in this browser, which a school may wipe. Save the CSV; after that, kits can be reset.",
        )}
      </p>
      {earlier.length > 0 && (
        <details class="undo">
          <summary>{say("Earlier changes")}</summary>
          <div class="row">{earlier}</div>
        </details>
      )}
      {resetting && <Reset onClose={() => setResetting(false)} />}
      {editing && (
        <Amend person={editing} from={group.id} log={log} onClose={() => setEditing(undefined)} />
      )}
    </section>
  );
}

/** Lists the children by name or seat number. Duplicate names get the end of their id added. */
function peopleIn({ entries }: Class) {
  const times = new Map<string, number>();
  const people = [...entries].map(([kit, entry]) => {
    const name = labelOf(kit, entry);
    times.set(name, (times.get(name) ?? 0) + 1);
    return { kit, name, label: name, count: entry.count };
  });
  for (const each of people) {
    if (times.get(each.name) !== 1) each.label += ` (${each.kit.slice(-4)})`;
  }
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return people.sort((one, other) => compare(one.label, other.label));
}

function undoing({ kind, names }: Step): string {
  const [first, ...others] = new Set(names);
  const name = others.length
    ? say("{first} and {count} more", { first, count: others.length })
    : first;
  return {
    add: say("Undo adding {name}", { name }),
    remove: say("Put back {name}", { name }),
    delete: say("Put back {name}", { name }),
    rename: say("Undo renaming {name}", { name }),
    move: say("Undo moving {name}", { name }),
  }[kind];
}

function Amend(props: { person: Person; from: string; log: Log; onClose: () => void }) {
  const { person, from, log, onClose } = props;
  const [typed, setTyped] = useState(person.name);
  const [to, setTo] = useState(from);
  const name = typed === person.name ? typed : tidyName(typed);
  return (
    <Dialog title={say("Rename or move")} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          log.attempt(() => book.amend(person.kit, name, to));
          onClose();
        }}
      >
        <label class="field">
          {say("Seat number or nickname")}
          <input
            value={typed}
            maxLength={LONGEST_NAME}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <label class="field">
          {say("In the class")}
          <select value={to} onChange={(event) => setTo(event.currentTarget.value)}>
            {book.all().map((each) => (
              <option key={each.id} value={each.id}>
                {titleOf(each)}
              </option>
            ))}
          </select>
        </label>
        <button type="submit" class="primary" disabled={!name}>
          {say("Keep the changes")}
        </button>
      </form>
    </Dialog>
  );
}
