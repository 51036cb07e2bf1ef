// What Play and Make show of the player: her name in the bar, and a reminder to save her work.
import { useEffect, useState } from "preact/hooks";
import { say } from "../common/language";
import { useRedraw, useRedrawEachMinute } from "../common/redraw";
import { chosenPlayer, currentPlayer, onSave, watch } from "../common/storage";
import { me, NAME } from "./players";
import { PlayersDialog } from "./players_dialog";
import { isTimeToSave, saveWork, watchWork } from "./work_file";
import "./players.css";

export function PlayerButton() {
  const redraw = useRedraw();
  const [open, setOpen] = useState(false);
  useEffect(() => {
    watchWork();
    for (const listen of [onSave, watch]) listen((name) => name === NAME && redraw());
    // The browser's Back button can bring back a page that still holds the player before.
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted && chosenPlayer() !== currentPlayer) location.reload();
    });
  }, []);
  const { name } = me();
  return (
    <>
      <button type="button" class="player" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {name && <span class="for-screen-readers">{say("Player:")} </span>}
        <bdi>{name || say("Who are you?")}</bdi>
      </button>
      {open && <PlayersDialog onClose={() => setOpen(false)} />}
    </>
  );
}

export function SaveReminder() {
  const redraw = useRedrawEachMinute();
  if (!isTimeToSave()) return null;
  const saveNow = () => {
    saveWork();
    redraw();
  };
  return (
    <button type="button" class="reminder" onClick={saveNow}>
      {say("No file saved for a while. Save my work")}
    </button>
  );
}
