// The class view: results come in at the top, and the charts grow below.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { say } from "../common/language";
import { forgetCarried } from "../common/links";
import { useRedraw } from "../common/redraw";
import { UserError } from "../common/user_error";
import { onPluggedIn, withKit } from "../usb";
import { CableButton } from "./cable_button";
import { Charts } from "./charts";
import * as book from "./class_book";
import { fromFile, fromKit, fromLink, linksIn } from "./collect";
import { type Figures, useFigures } from "./figures";
import { type Log, useLog } from "./log";
import { Numbers } from "./numbers";
import { Roster } from "./roster";
import { fromCsv, MOST_BYTES } from "./trials";

export function ClassView() {
  const redraw = useRedraw();
  useEffect(() => book.onChange(redraw), []);
  const csv = book.pooledCsv();
  const trials = useMemo(() => fromCsv(csv), [csv]);
  const log = useLog();
  // Recalculate only after the last job, so that thirty dropped files cost one calculation.
  const settled = useRef(trials);
  if (!log.busy) settled.current = trials;
  const { figures, trouble, of } = useFigures(settled.current);
  return (
    <>
      <Inbox log={log} />
      <p class="trouble" role="alert">
        {trouble}
        {!book.isStored() &&
          say("This browser cannot keep the class. Save its CSV before you leave this page.")}
      </p>
      <p class="working" role="status">
        {(log.busy || of !== trials) && say("Working…")}
      </p>
      {figures && <Stage figures={figures} log={log} />}
      <Roster trials={trials} log={log} />
      {figures && figures.kits > 0 && <Numbers figures={figures} />}
    </>
  );
}

function Inbox({ log }: { log: Log }) {
  const chooser = useRef<HTMLInputElement>(null);
  const latest = useRef(log);
  latest.current = log;
  useEffect(() => listen(() => latest.current), []);
  const [links, setLinks] = useState("");
  const add = (text: string) => {
    addLinks(log, text);
    setLinks("");
  };
  const [trials, megabytes] = [book.MOST_TRIALS.toLocaleString("en"), MOST_BYTES / 1e6];
  return (
    <section class="card">
      <h2 class="for-screen-readers">{say("Collect results")}</h2>
      <form
        class="row"
        onSubmit={(event) => {
          event.preventDefault();
          add(links);
        }}
      >
        <CableButton log={log} work={fromKit}>
          {say("Read a kit")}
        </CableButton>
        <button type="button" onClick={() => chooser.current?.click()}>
          {say("Open CSV files")}
        </button>
        <input
          ref={chooser}
          type="file"
          accept=".csv,.tsv,.txt"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            addFiles(log, currentTarget.files);
            currentTarget.value = ""; // This lets the same file be chosen again once it is mended.
          }}
        />
        <input
          class="links"
          aria-label={say("Children's links")}
          placeholder={say("Paste links here")}
          value={links}
          onInput={(event) => setLinks(event.currentTarget.value)}
          onPaste={(event) => {
            event.preventDefault();
            add(event.clipboardData?.getData("text") ?? "");
          }}
        />
        <button type="submit">{say("Add")}</button>
      </form>
      <p class="hint">
        {say(
          "A kit that you have allowed once is read as you plug it in. Files and links come from Hand in, under Play; drop files anywhere here. Up to {trials} trials, and {megabytes} MB a file. Nothing leaves this computer.",
          { trials, megabytes },
        )}
      </p>
      {log.view}
    </section>
  );
}

/** Takes in results from plugged-in kits, dropped files and opened links, until stopped. */
function listen(log: () => Log): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  const takeAddress = () => {
    if (!linksIn(location.hash).length) return;
    addLinks(log(), location.hash);
    forgetCarried();
  };
  const takeDrop = (event: DragEvent) => {
    event.preventDefault();
    if (event.dataTransfer?.files.length) addFiles(log(), event.dataTransfer.files);
    else addLinks(log(), event.dataTransfer?.getData("text") ?? "");
  };
  takeAddress();
  addEventListener("hashchange", takeAddress, { signal });
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", takeDrop, { signal });
  const stopReading = onPluggedIn((port) => log().run({ job: () => withKit(fromKit, port) }));
  return () => {
    stop.abort();
    stopReading();
  };
}

function addFiles(log: Log, files: FileList | null): void {
  log.run(...[...(files ?? [])].map((file) => ({ source: file.name, job: () => fromFile(file) })));
}

function addLinks(log: Log, text: string): void {
  const jobs = linksIn(text).map((link, at) => ({
    source: say("Link {number}", { number: at + 1 }),
    job: () => fromLink(link),
  }));
  const none = say("There is no link with results in that. Paste what Hand in copied.");
  if (jobs.length) log.run(...jobs);
  else log.run({ job: () => Promise.reject(new UserError(none)) });
}

function Stage({ figures, log }: { figures: Figures; log: Log }) {
  const stage = useRef<HTMLElement>(null);
  const rolls = figures.rollsPooled.toLocaleString("en");
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : stage.current?.requestFullscreen();
  return (
    <section class="card stage" ref={stage}>
      <div class="row">
        <h2>{say("Kits: {kits}. Rolls pooled: {rolls}.", { kits: figures.kits, rolls })}</h2>
        {document.fullscreenEnabled && (
          <button type="button" onClick={toggle}>
            <span class="in-page">{say("Full screen")}</span>
            <span class="in-full-screen">{say("Leave full screen")}</span>
          </button>
        )}
      </div>
      {log.newest?.well === false && <p class="trouble in-full-screen">{log.newest.text}</p>}
      {figures.kits ? (
        <Charts figures={figures} />
      ) : (
        // The theory alone would give the lesson's answer away.
        <p>{say("The charts appear with the first results.")}</p>
      )}
    </section>
  );
}
