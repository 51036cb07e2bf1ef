// What can go wrong on a cable, and what to do about each. Children read most of these.
import { say } from "../common/language";
import { UserError } from "../common/user_error";
import { BoardError, Lost } from "./raw_repl";

const fault = (english: string, japanese: string) => new UserError(say(english, japanese));

export const faults = {
  noWebSerial: () =>
    fault(
      "This browser cannot use a USB cable here. Open the page in Chrome or Edge on a computer or Chromebook, from a file or an https address.",
      "この ブラウザーでは USBケーブルが つかえません。パソコンか Chromebookの Chromeか Edgeで、ファイルか httpsの アドレスから ひらいてね。",
    ),
  notChosen: () =>
    fault(
      "No kit was chosen. Plug it in, try again, and pick it from the list. If the list is empty, try another cable: some carry only power.",
      "キットが えらばれていません。キットを つないで、もういちど リストから えらんでね。リストに ないときは、べつの ケーブルを ためしてね。",
    ),
  forbidden: () =>
    fault(
      "This browser is not allowed to use USB. Ask whoever looks after the computer to allow serial ports for this page.",
      "この ブラウザーは USBを つかえない せっていです。シリアルポートを つかえるように、パソコンの たんとうの 人に たのんでね。",
    ),
  busy: () =>
    fault(
      "The kit is busy. Close Thonny or any other tab that is using it, plug it in again, and try again.",
      "キットは ほかで つかわれています。Thonnyや ほかの タブを とじて、キットを つなぎなおしてから、もういちど ためしてね。",
    ),
  silent: () =>
    fault(
      "The kit does not answer. Unplug it, plug it in again, and try again.",
      "キットから へんじが ありません。つなぎなおして、もういちど ためしてね。",
    ),
  lost: () =>
    fault(
      "The cable came loose, or the kit stopped answering. Nothing on it is lost. Plug it in again and try again.",
      "ケーブルが ぬけたか、キットの へんじが とまりました。なかみは ぶじです。つなぎなおして、もういちど ためしてね。",
    ),
  noKazuate: () =>
    fault(
      "This Pico does not have Kazuate on it. Put it on first: Teach shows how.",
      "この Picoには かずあてが 入っていません。「先生へ」の ページを 見て、さきに 入れてね。",
    ),
  full: () =>
    fault(
      "The kit is full. Delete some files from it with Thonny, then try again.",
      "キットが いっぱいです。Thonnyで いらない ファイルを けしてから、もういちど ためしてね。",
    ),
  damaged: () =>
    fault(
      "The file was damaged on its way, so nothing was changed. Try again, with another cable.",
      "ファイルが とちゅうで こわれたので、なにも かえていません。べつの ケーブルで ためしてね。",
    ),
  tooOldFor: (calls: string[]) =>
    fault(
      `This kit is too old for this game: it does not have ${calls.join(", ")}. Ask your teacher to update it, as Teach shows.`,
      `この キットは ふるいので、${calls.join("、")} が つかえません。先生に たのんで、「先生へ」の ページの やりかたで あたらしく してもらってね。`,
    ),
  tooOldToCheck: () =>
    fault(
      "This kit is too old to be checked from here. Hold a button while you plug it in, and it tests itself.",
      "このキットは古いため、ここからは点検できません。ボタンを押したまま電源を入れると、キットの自己テストが始まります。",
    ),
  noSuchGame: () =>
    fault(
      "That game is not on this kit. Check that the right kit is plugged in.",
      "その ゲームは この キットに ありません。つないだ キットを たしかめてね。",
    ),
  tooLarge: (path: string) =>
    fault(
      `${path} is too large to fetch. Open it with Thonny.`,
      `${path} は 大きすぎて よめません。Thonnyで ひらいてね。`,
    ),
  recordsChanged: () =>
    fault(
      "The kit's records have changed since they were saved, so they were not erased. Read the kit and save again.",
      "保存したあとでキットの記録が変わったため、消去しませんでした。もう一度読み込んで保存してください。",
    ),
};

/** A failure of the cable or the board as a UserError. Any other error stays as it is. */
export function explained(error: unknown): unknown {
  if (error instanceof Lost) return faults.lost();
  if (!(error instanceof BoardError)) return error;
  if (/^OSError: (\[Errno )?28\b/.test(error.message)) return faults.full();
  if (error.message.startsWith("Damaged")) return faults.damaged();
  return fault(
    `The kit said "${error.message}". Plug it in again and try again.`,
    `キットから「${error.message}」と へんじが ありました。つなぎなおして、もういちど ためしてね。`,
  );
}
