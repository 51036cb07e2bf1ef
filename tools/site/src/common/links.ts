// Links that hold a game, results or phrases, compressed into the URL's fragment.
import { gzipSync, strFromU8, strToU8 } from "fflate";
import { say } from "./language";
import { addressOf, type Place } from "./places";
import { UserError } from "./user_error";

const MOST_LETTERS = 200_000; // The limit applies after decompression.

export function linkTo(place: Place, name: string, text: string): string {
  const base64 = btoa(strFromU8(gzipSync(strToU8(text), { level: 9, mtime: 0 }), true));
  const urlSafe = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return addressOf(place, `${name}=${urlSafe}`);
}

/** The text that a link carries under this name, or null if it has none. */
export async function carriedBy(link: string, name: string): Promise<string | null> {
  const urlSafe = link.split(`#${name}=`)[1];
  if (urlSafe === undefined) return null;
  const text = await unpack(urlSafe).catch(() => {
    throw new UserError(
      say("This link is damaged or cut short. Ask for it again, and copy all of it."),
    );
  });
  if (text.length > MOST_LETTERS) {
    throw new UserError(say("This link holds too much."));
  }
  return text;
}

/** Clear the fragment from the address, so that a reload does not import it again. */
export function forgetCarried(): void {
  history.replaceState(null, "", location.href.split("#")[0]);
}

/** Decompresses up to the limit. It uses the browser's gzip because fflate skips the checksum. */
async function unpack(urlSafe: string): Promise<string> {
  const packed = strToU8(atob(urlSafe.replaceAll("-", "+").replaceAll("_", "/")), true);
  const reader = new Blob([packed])
    .stream()
    .pipeThrough(new DecompressionStream("gzip"))
    .pipeThrough(new TextDecoderStream("utf-8", { fatal: true }))
    .getReader();
  let text = "";
  while (text.length <= MOST_LETTERS) {
    const { done, value } = await reader.read();
    if (done) break;
    text += value;
  }
  return text;
}
