// Sending a game to a real kit, and fetching one back.
import { useState } from "preact/hooks";
import { Dialog } from "../common/dialog";
import { say } from "../common/language";
import { UserError } from "../common/user_error";
import { withKit } from "../usb";
import { nameOf, pathOf, tidied } from "./game_files";
import type { Workshop } from "./workshop";

export function Cable({ workshop }: { workshop: Workshop }) {
  const [busy, setBusy] = useState(false);
  const [onKit, setOnKit] = useState<string[]>();

  const talk = async (work: () => Promise<string | undefined>) => {
    if (busy) return;
    setBusy(true);
    workshop.tell({
      text: say(
        "Talking to your kit. Leave it plugged in.",
        "キットと つうしんちゅう。ぬかないでね。",
      ),
    });
    await workshop.attempt(async () => {
      const text = await work();
      if (text) workshop.tell({ text });
    });
    setBusy(false);
  };
  const list = async () => {
    const paths = await withKit((kit) => kit.games());
    if (!paths.length) {
      return say(
        "This kit has no games of yours yet.",
        "この キットには、つくった ゲームが まだ ないよ。",
      );
    }
    workshop.tell(undefined);
    setOnKit(paths);
    return undefined;
  };
  const fetchBack = async (path: string) => {
    setOnKit(undefined);
    workshop.add(tidied(nameOf(path), await withKit((kit) => kit.fetchGame(path))));
    return undefined;
  };

  // They are not disabled while busy, because that would take the keyboard's focus away.
  return (
    <>
      <button type="button" aria-disabled={busy} onClick={() => talk(() => send(workshop))}>
        {say("Send to my kit", "キットに おくる")}
      </button>
      <button type="button" aria-disabled={busy} onClick={() => talk(list)}>
        {say("Fetch from my kit", "キットから とりだす")}
      </button>
      {onKit && (
        <Dialog
          title={say("Games on your kit", "キットの ゲーム")}
          onClose={() => setOnKit(undefined)}
        >
          <div class="row">
            {onKit.map((path) => (
              <button key={path} type="button" onClick={() => talk(() => fetchBack(path))}>
                {nameOf(path)}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

/** The game is run here first. */
async function send(workshop: Workshop): Promise<string> {
  const { name, text } = workshop.game;
  if (!(await workshop.start().started)) {
    throw new UserError(
      say(
        "This game does not start, so it was not sent. Mend it first.",
        "ゲームが はじまらないので、おくらなかったよ。さきに なおしてね。",
      ),
    );
  }
  const backup = await withKit((kit) => kit.sendGame(pathOf(name), text));
  const sent = say(
    `Sent. ${name} is in your kit's menu.`,
    `おくったよ。キットの メニューに ${name} が あるよ。`,
  );
  if (!backup) return sent;
  return `${sent} ${say(
    `The copy that was changed on the kit is kept there as ${backup}.`,
    `キットで かきかえて あった ものは、${backup} に のこしたよ。`,
  )}`;
}
