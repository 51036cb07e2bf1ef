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
    setRemoved([]); // Or they would be put back into the wrong class.
  };
  return (
    <section class="card">
      <h2 ref={heading} tabIndex={-1}>
        {say(`Handed in: ${people.length}`, `提出済み：${people.length}`)}
      </h2>
      <div class="row">
        {last && (
          <button type="button" onClick={() => log.run({ job: putBack })}>
            {say(`Put back ${last.label}`, `${last.label} を元に戻す`)}
          </button>
        )}
        <button type="button" class="primary" disabled={!people.length} onClick={book.saveAsFile}>
          {say("Save the class's CSV", "クラスのCSVを保存")}
        </button>
        <button type="button" disabled={!book.isInAFile()} onClick={() => setAsking("reset")}>
          {say("Reset kits…", "キットの記録を消す…")}
        </button>
        <button type="button" disabled={!people.length} onClick={() => setAsking("new class")}>
          {say("New class…", "新しいクラス…")}
        </button>
        {book.hasOtherClass() && (
          <button type="button" onClick={switchClass}>
            {say("Switch to the other class", "もう一方のクラスに切り替える")}
          </button>
        )}
      </div>
      <p class="hint">
        {say(
          "The class is kept only in this browser, which a school may wipe. Save its CSV; after that, kits can be reset.",
          "結果はこのブラウザーだけに残り、学校のパソコンでは消えることがあります。CSVを保存すると、キットの記録を消せるようになります。",
        )}
      </p>
      <ul class="roster">
        {people.map(({ kit, label, count }) => (
          <li key={kit}>
            <bdi>{label}</bdi>
            <span class="hint">{say(`trials: ${count}`, `${count}件`)}</span>
            <button
              type="button"
              class="quiet"
              aria-label={say(`Remove ${label}`, `${label} を削除`)}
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
        <Dialog title={say("Start a new class?", "新しいクラス")} onClose={() => setAsking("")}>
          <p>
            {say(
              "This class is saved as a CSV file first. You can also switch back to it, until you start another.",
              "先に今のクラスをCSVに保存します。次に新しいクラスを始めるまでは、切り替えて戻すこともできます。",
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
            {say("Save and start anew", "保存して始める")}
          </button>
        </Dialog>
      )}
    </section>
  );
}

/** In the order of seat numbers. Two with one name are told apart by the end of their ids. */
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
  return people.sort((one, other) => one.label.localeCompare(other.label, "ja", { numeric: true }));
}

function Reset({ onClose }: { onClose: () => void }) {
  const log = useLog();
  return (
    <Dialog title={say("Reset kits", "キットの記録を消す")} onClose={onClose}>
      <p>
        {say(
          "This erases a kit's dice trials and its progress in the built-in games, for the next class. Settings, phrases and children's games stay. A kit with a trial that is not in the saved CSV is left alone.",
          "次のクラスのために、サイコロの試行と内蔵ゲームの進み具合を消します。設定、言葉、子どものゲームは残ります。保存したCSVにない試行があるキットは消しません。",
        )}
      </p>
      <CableButton log={log} work={reset}>
        {say("Erase a kit's records", "キットの記録を消す")}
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
      say(
        `${kit.id} has trials that are not saved. Read it, and save the class's CSV again.`,
        `${kit.id} に未保存の試行があります。読み取ってから、クラスのCSVをもう一度保存してください。`,
      ),
    );
  }
  if (text !== null) await kit.resetRecords(text);
  return [{ well: true, text: say(`${kit.id} is reset.`, `${kit.id} の記録を消しました。`) }];
}
