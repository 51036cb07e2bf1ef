// Getting kits ready: the image to drag on, and a check of the wiring.
import { useState } from "preact/hooks";
import { language, say } from "../common/language";
import type { Board } from "../usb";
import { images } from "./built";
import { CableButton } from "./cable_button";
import { useLog } from "./log";

const BOARDS: Record<string, string> = {
  pico: "Pico",
  "pico-w": "Pico W",
  pico2: "Pico 2",
  "pico2-w": "Pico 2 W",
};

export function Kits() {
  return (
    <>
      <section class="card">
        <h2>{say("Put Kazuate on a Pico", "Picoに書き込む")}</h2>
        {images.length ? <Images /> : <NoImage />}
        <ol>
          {say(
            [
              "Hold down the Pico's BOOTSEL button while you plug it in.",
              "Let go. A drive called RPI-RP2 (on a Pico 2, RP2350) appears.",
              "Drag the image onto that drive. When the drive goes away, the kit is ready.",
            ],
            [
              "PicoのBOOTSELボタンを押しながら、USBでつなぎます。",
              "指を離すと、RPI-RP2（Pico 2ではRP2350）というドライブが現れます。",
              "イメージをそのドライブにドラッグします。ドライブが消えたら完了です。",
            ],
          ).map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        <p class="hint">
          {say(
            "An image erases the kit's records and games. If it has been used, first read it under Class, and fetch its games under Make.",
            "イメージを書き込むと、キットの記録とゲームは消えます。使ったキットは、先に「クラス」で結果を読み取り、「つくる」でゲームを取り出してください。",
          )}
        </p>
      </section>
      <Wiring />
    </>
  );
}

function Images() {
  return (
    <div class="row">
      {images.map((image) => (
        <a
          key={image.path}
          class={image.language === language() ? "button primary" : "button"}
          href={image.path}
          download
        >
          {say(
            `Save the image: ${BOARDS[image.board]}, ${image.language === "ja" ? "Japanese" : "English"}`,
            `イメージを保存：${BOARDS[image.board]}・${image.language === "ja" ? "日本語" : "英語"}`,
          )}
        </a>
      ))}
    </div>
  );
}

function NoImage() {
  return (
    <p class="notice">
      {say(
        "This copy of the site has no image. Ask whoever made it to run ",
        "このサイトにはイメージが入っていません。サイトを作った人に ",
      )}
      <code>kazuate web -o site --board pico</code>
      {say(", or make just the image with ", " を実行してもらうか、")}
      <code>kazuate image --board pico --lang {language()} -o kit.uf2</code>
      {say(".", " でイメージだけを作ってください。")}
    </p>
  );
}

function Wiring() {
  const log = useLog();
  const [side, setSide] = useState<"" | "left" | "right">("");
  const check = (kit: Board) => kit.checkWiring(setSide).finally(() => setSide(""));
  return (
    <section class="card">
      <h2>{say("A kit does not work?", "キットが動かないとき")}</h2>
      <p>
        {say(
          "Plug it in. This looks for its display, and asks you to press each button.",
          "USBでつなぐと、画面の接続を調べ、ボタンを1つずつ押して確かめられます。",
        )}
      </p>
      <CableButton log={log} work={check}>
        {say("Check a kit's wiring", "配線を調べる")}
      </CableButton>
      <p class="notice prompt" role="status">
        {side === "left" &&
          say("Press the kit's left button.", "キットの左ボタンを押してください。")}
        {side === "right" &&
          say("Press the kit's right button.", "キットの右ボタンを押してください。")}
      </p>
      {log.view}
    </section>
  );
}
