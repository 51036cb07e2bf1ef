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
      text: say("{kit}: earlier records were damaged and set aside, so trials may be missing.", {
        kit: kit.id,
      }),
    });
  }
  return entries;
}

export async function fromFile(file: File): Promise<Entry[]> {
  if (file.size > MOST_BYTES) {
    const most = MOST_BYTES / 1e6;
    throw new UserError(say("It is over the limit of {most} MB.", { most }));
  }
  const text = await file.text().catch(() => {
    throw new UserError(say("It cannot be read. If it is a folder, choose the files in it."));
  });
  const { trials, remark } = await readSheet(text, file.name);
  const entries = [await enter(file.name, trials)];
  if (remark)
    entries.push({ well: false, text: `${file.name}: ${say(remark.english, remark.values)}` });
  return entries;
}

export async function fromLink(link: string): Promise<Entry[]> {
  const { trials } = await readSheet((await carriedBy(link, RESULTS_LINK)) ?? "", "link");
  return [await enter(trials[0]?.name || say("Link"), trials)];
}

/** Finds the result links in pasted text, even if nothing separates them. */
export function linksIn(text: string): string[] {
  const parted = text.replace(/(https?|file):\/\//g, " ");
  return parted.match(new RegExp(`#${RESULTS_LINK}=[\\w-]*`, "g")) ?? [];
}

async function enter(source: string, trials: Trial[]): Promise<Entry> {
  if (!trials.length) {
    return {
      well: false,
      text: `${source}: ${say("It has no dice trials yet.")}`,
    };
  }
  const added = await book.add(trials);
  const text = added
    ? say("New trials: {count}.", { count: added })
    : say("Already handed in. It counts once.");
  return { well: true, text: `${source}: ${text}` };
}
