// The kit that runs the game, and what the game has printed.
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../common/language";
import { Panel } from "../simulator/panel";
import { Cable } from "./cable";
import type { Run } from "./run";
import type { Workshop } from "./workshop";

/** The arrow keys go to whichever of the kit and the editor has the focus. */
export function focusKit(options?: FocusOptions): void {
  document.querySelector<HTMLElement>(".kit")?.focus(options);
}

export function Stage({ workshop }: { workshop: Workshop }) {
  const { run } = workshop;
  const kit = run?.isOver ? undefined : run?.kit;
  const cover = coverOf(run);
  const { line, advice } = run?.mistake ?? {};
  return (
    <div class="stage">
      <div class="kit-room">
        <Panel
          picture={run?.kit.picture}
          screen={kit?.screen}
          keys="focus"
          onControl={(control) => kit?.control(control)}
        >
          {cover && <p role="status">{cover}</p>}
        </Panel>
      </div>
      <p class="hint for-keyboards">
        {say(
          "Click the kit to play with ← →. Esc: back to the code.",
          "キットを クリックして ← → で あそぶ。Esc で プログラムへ。",
        )}
      </p>
      <p class="trouble" role="alert">
        {!!line && <b>{say(`Line ${line}: `, `${line}ぎょうめ: `)}</b>}
        {advice}
      </p>
      <div class="row cable">
        <Cable workshop={workshop} />
      </div>
      <Printed lines={run?.printed} />
    </div>
  );
}

function coverOf(run: Run | undefined): string {
  return {
    playing: "",
    starting: say("Starting…", "じゅんびちゅう…"),
    stopped: say("Press Run to play.", "「うごかす」を おしてね。"),
    stuck: say(
      "Does a loop have no yield? Press Stop.",
      "yield の ない ループが あるのかも？「とめる」を おしてね。",
    ),
    died: say(
      "This game has broken down. Press Run to try again.",
      "ゲームが とまって しまったよ。もういちど「うごかす」を おしてね。",
    ),
  }[run?.state ?? "stopped"];
}

function Printed({ lines }: { lines: string[] | undefined }) {
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollTo(0, box.current.scrollHeight);
  }, [lines]);
  return (
    <textarea
      ref={box}
      class="printed"
      readOnly
      aria-label={say("What your game printed", "print した もの")}
      placeholder={say("What you print() shows here.", "print() した ものが ここに でるよ。")}
      value={lines?.join("\n") ?? ""}
    />
  );
}
