// Hand in: the child's dice results, as a file or a link for the teacher.
import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { CopyLink } from "../common/copy_link";
import { Dialog } from "../common/dialog";
import { download } from "../common/download";
import { say } from "../common/language";
import { linkTo } from "../common/links";
import { load, save } from "../common/storage";
import { inWords } from "../common/user_error";
import {
  LONGEST_NAME,
  RESULTS_LINK,
  type Trial,
  tidyName,
  toCsv,
  toCsvFile,
  trialsOfKit,
} from "../teach/trials";

const LAST_TIME = "site/handed-in";
const Sender = v.object({ kit: v.string(), name: v.string(), series: v.array(v.string()) });
type Sender = v.InferOutput<typeof Sender>;
let remembered: string | null = null; // This stands in if the browser's storage is off.

/**
 * Identifies the child by a random id, so that names need not be unique. If the records share no
 * series with the last hand-in, they have been erased, and the player gets a new id.
 */
function senderOf(trials: Trial[]): Sender {
  const series = [...new Set(trials.map((trial) => trial.series))];
  const stored = load(LAST_TIME) ?? remembered;
  const last = v.safeParse(v.pipe(v.string(), v.parseJson(), Sender), stored);
  if (last.success && last.output.series.some((each) => series.includes(each))) {
    return { ...last.output, series };
  }
  const random = crypto.getRandomValues(new BigUint64Array(1))[0] as bigint;
  return { kit: `web-${random.toString(16)}`, name: "", series };
}

export function HandIn({ records, onClose }: { records: string | null; onClose: () => void }) {
  const [trials, setTrials] = useState<Trial[]>();
  const [trouble, setTrouble] = useState("");
  useEffect(() => {
    trialsOfKit("", records).then(setTrials, (error) => setTrouble(inWords(error)));
  }, [records]);
  return (
    <Dialog title={say("Hand in")} onClose={onClose}>
      <p class="trouble" role="alert">
        {trouble}
      </p>
      {trials?.length === 0 && (
        <p>{say("There is nothing to hand in yet. Roll some dice in the dice lab first!")}</p>
      )}
      {trials && trials.length > 0 && <Form trials={trials} />}
    </Dialog>
  );
}

function Form({ trials }: { trials: Trial[] }) {
  const [typed, setTyped] = useState(() => senderOf(trials).name);
  const [savedAs, setSavedAs] = useState("");
  const name = tidyName(typed);
  const signed = () => {
    const sender = { ...senderOf(trials), name };
    remembered = JSON.stringify(sender);
    save(LAST_TIME, remembered);
    return trials.map((trial) => ({ ...trial, kit: sender.kit, name }));
  };
  const saveFile = () => {
    const rows = signed();
    const file = `dice-${name.replace(/[^\p{L}\p{N}]/gu, "_")}-${rows[0]?.kit.slice(-4)}.csv`;
    download(file, toCsvFile(rows));
    setSavedAs(file);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    saveFile();
  };
  return (
    <form onSubmit={submit}>
      <p>
        {say(
          "Your dice trials: {count}. Give your teacher the file or the link. If you hand in twice, it counts once.",
          { count: trials.length },
        )}
      </p>
      <label class="name">
        {say("Seat number or nickname")}
        <input
          ref={focus}
          value={typed}
          maxLength={LONGEST_NAME}
          autocomplete="off"
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <button type="submit" class="primary" disabled={!name}>
          {say("Save a file")}
        </button>
        <CopyLink
          key={name}
          label={say("Copy a link")}
          link={name ? () => linkTo("teach", RESULTS_LINK, toCsv(signed())) : undefined}
        />
      </div>
      <p class="notice" role="status">
        {savedAs && say("Look in Downloads for {file}.", { file: savedAs })}
      </p>
    </form>
  );
}

function focus(input: HTMLInputElement | null): void {
  input?.focus();
}
