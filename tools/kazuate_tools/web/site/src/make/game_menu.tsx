// Choosing among the child's games, and all that is done with one as a file.
import { useRef, useState } from "preact/hooks";
import { Dialog } from "../common/dialog";
import { download } from "../common/download";
import { say } from "../common/language";
import { inWords } from "../common/user_error";
import { fromFile, toLink } from "./game_files";
import type { Workshop } from "./workshop";

type Props = { workshop: Workshop };
type DialogProps = Props & { onClose: () => void };

export function GameMenu({ workshop }: Props) {
  const { game, shelf } = workshop;
  const games = shelf.has(game) ? shelf.games : [game, ...shelf.games];
  const [asking, ask] = useState<"rename" | "delete" | "share">();
  const chooser = useRef<HTMLInputElement>(null);
  const dialog = { workshop, onClose: () => ask(undefined) };
  const button = (label: string, onClick: () => void) => (
    <button type="button" class="quiet" onClick={onClick}>
      {label}
    </button>
  );
  return (
    <div class="row game-menu">
      <select
        aria-label={say("My games", "じぶんの ゲーム")}
        value={games.indexOf(game)}
        onChange={(event) => workshop.open(games[event.currentTarget.selectedIndex] ?? game)}
      >
        {games.map(({ name }, index) => (
          <option key={name} value={index}>
            {name}
          </option>
        ))}
      </select>
      {button(say("New", "あたらしく"), () => workshop.addNew())}
      {button(say("Rename", "なまえ"), () => ask("rename"))}
      {button(say("Delete", "けす"), () => ask("delete"))}
      {button(say("Open file", "ファイルを ひらく"), () => chooser.current?.click())}
      {button(say("Save file", "ファイルに ほぞん"), () => download(`${game.name}.py`, game.text))}
      {button(say("Share", "リンク"), () => ask("share"))}
      <input
        ref={chooser}
        type="file"
        accept=".py"
        hidden
        onChange={async ({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) await workshop.attempt(async () => workshop.add(await fromFile(file)));
          input.value = ""; // Or the same file could not be chosen again.
        }}
      />
      {asking === "rename" && <Rename {...dialog} />}
      {asking === "delete" && <Delete {...dialog} />}
      {asking === "share" && <Share {...dialog} />}
    </div>
  );
}

/** Closing it the browser's way gives the focus back to the button that opened it. */
export function closeDialog(event: Event): void {
  (event.target as Element).closest("dialog")?.close();
}

function Rename({ workshop, onClose }: DialogProps) {
  const [name, setName] = useState(workshop.game.name);
  const [trouble, setTrouble] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    try {
      workshop.rename(name);
      closeDialog(event);
    } catch (error) {
      setTrouble(inWords(error));
    }
  };
  return (
    <Dialog title={say("Rename this game", "なまえを かえる")} onClose={onClose}>
      <form class="row" onSubmit={submit}>
        <input
          aria-label={say("Name", "なまえ")}
          value={name}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button type="submit" class="primary">
          {say("OK", "けってい")}
        </button>
      </form>
      <p class="trouble" role="alert">
        {trouble}
      </p>
      <p class="hint">
        {say(
          "The kit shows this name in its menu.",
          "メニューに でる なまえだよ。かんじは ? に なるよ。",
        )}
      </p>
    </Dialog>
  );
}

function Delete({ workshop, onClose }: DialogProps) {
  const [game] = useState(workshop.game); // Another tab may change which one is open.
  const remove = (event: Event) => {
    if (workshop.game === game) workshop.remove();
    closeDialog(event);
  };
  return (
    <Dialog title={say(`Delete ${game.name}?`, `${game.name} を けす？`)} onClose={onClose}>
      <p>{say("What it remembers goes too.", "この ゲームの きろくも きえるよ。")}</p>
      <div class="row">
        <button type="button" class="primary" onClick={closeDialog}>
          {say("Keep it", "のこす")}
        </button>
        <button type="button" onClick={remove}>
          {say("Delete it", "ほんとうに けす")}
        </button>
      </div>
    </Dialog>
  );
}

function Share({ workshop, onClose }: DialogProps) {
  const [link] = useState(() => toLink(workshop.game));
  const [news, setNews] = useState("");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      setNews(say("Copied.", "コピーしたよ。"));
    } catch {
      setNews(say("Select the link, and copy it yourself.", "リンクを えらんで、コピーしてね。"));
    }
  };
  return (
    <Dialog title={say("Share this game", "ゲームを リンクで わたす")} onClose={onClose}>
      <p>
        {say(
          "The link holds the whole game, as it is now. Nothing is uploaded.",
          "リンクの なかに、いまの ゲームが まるごと はいって いるよ。",
        )}{" "}
        {location.protocol === "file:" &&
          say(
            "It works only where this folder is in the same place. For other computers, use Save file.",
            "この フォルダーが おなじ ばしょに ある パソコンでだけ ひらけるよ。ほかの パソコンには「ファイルに ほぞん」で わたしてね。",
          )}
      </p>
      <div class="row">
        <input
          aria-label={say("Link", "リンク")}
          readOnly
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="button" class="primary" onClick={copy}>
          {say("Copy", "コピー")}
        </button>
        <output>{news}</output>
      </div>
    </Dialog>
  );
}
