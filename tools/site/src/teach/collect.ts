// The three ways in which results reach the class: a cable, a file and a link.
import { say } from "../common/language";
import { carriedBy } from "../common/links";
import { UserError } from "../common/user_error";
import type { Board } from "../usb";
import * as book from "./class_book";
import type { Entry } from "./log";
import { readSheet } from "./sheet";
import { MOST_BYTES, RESULTS_LINK, type Trial, trialsOfKit } from "./trials";

export async function fromKit(kit: Board): Promise<Entry[]> {
  const { text, setAside } = await kit.records();
  const entries = [await enter(kit.id, await trialsOfKit(kit.id, text))];
  if (setAside.length) {
    entries.push({
      well: false,
      text: say(
        `${kit.id}: earlier records were damaged and set aside, so trials may be missing.`,
        `${kit.id}: 以前の記録が壊れて退避されているため、足りない試行があるかもしれません。`,
      ),
    });
  }
  return entries;
}

export async function fromFile(file: File): Promise<Entry[]> {
  if (file.size > MOST_BYTES) {
    const most = MOST_BYTES / 1e6;
    throw new UserError(
      say(`It is over the limit of ${most} MB.`, `上限の${most} MBを超えています。`),
    );
  }
  const text = await file.text().catch(() => {
    throw new UserError(
      say(
        "It cannot be read. If it is a folder, choose the files in it.",
        "読み込めません。フォルダーの場合は、中のファイルを選んでください。",
      ),
    );
  });
  const { trials, remark } = await readSheet(text, file.name);
  const entries = [await enter(file.name, trials)];
  if (remark) entries.push({ well: false, text: `${file.name}: ${remark}` });
  return entries;
}

export async function fromLink(link: string): Promise<Entry[]> {
  const { trials } = await readSheet((await carriedBy(link, RESULTS_LINK)) ?? "", "link");
  return [await enter(trials[0]?.name || say("Link", "リンク"), trials)];
}

/** Links may stand among other words, or with nothing between them. */
export function linksIn(text: string): string[] {
  const parted = text.replace(/(https?|file):\/\//g, " ");
  return parted.match(new RegExp(`#${RESULTS_LINK}=[\\w-]*`, "g")) ?? [];
}

async function enter(source: string, trials: Trial[]): Promise<Entry> {
  if (!trials.length) {
    return {
      well: false,
      text: `${source}: ${say("It has no dice trials yet.", "サイコロの試行がまだありません。")}`,
    };
  }
  const added = await book.add(trials);
  const text = added
    ? say(`New trials: ${added}.`, `試行を${added}件追加しました。`)
    : say("Already handed in. It counts once.", "提出済みです。重複して数えません。");
  return { well: true, text: `${source}: ${text}` };
}
