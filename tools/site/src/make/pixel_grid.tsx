// A grid of dots that writes the rows of a draw.picture.
import { useRef, useState } from "preact/hooks";
import { Dialog } from "../common/dialog";
import { say } from "../common/language";
import type { Editor } from "./editor";

const MOST_DOTS = 32;
const SIZES = Array.from({ length: MOST_DOTS }, (_, index) => index + 1);
const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Opens with the picture at the cursor, if there is one and it fits the grid. */
export function PixelGrid({ editor, onClose }: { editor: Editor; onClose: () => void }) {
  const [old] = useState(() => {
    const found = editor.picture();
    return found && Math.max(found.rows.length, widthOf(found.rows)) <= MOST_DOTS
      ? found
      : undefined;
  });
  const [width, setWidth] = useState(old ? widthOf(old.rows) : 8);
  const [height, setHeight] = useState(old?.rows.length ?? 8);
  // Dots are kept at the largest size, so that shrinking and regrowing a picture loses nothing.
  const [dots, setDots] = useState(() => resized(old?.rows ?? [], MOST_DOTS, MOST_DOTS));
  const [[atX, atY], setAt] = useState<[number, number]>([0, 0]);
  const ink = useRef("#");
  const grid = useRef<HTMLFieldSetElement>(null);
  const rows = resized(dots, width, height);

  const paint = (x: number, y: number) =>
    setDots((all) =>
      all.map((row, index) =>
        index === y ? row.slice(0, x) + ink.current + row.slice(x + 1) : row,
      ),
    );
  const flip = (x: number, y: number) => {
    ink.current = rows[y]?.[x] === "#" ? "." : "#";
    paint(x, y);
  };
  const dot = (x: number, y: number) => (
    <button
      type="button"
      key={`${x},${y}`}
      aria-label={`x ${x}, y ${y}`}
      aria-pressed={rows[y]?.[x] === "#"}
      tabIndex={x === Math.min(atX, width - 1) && y === Math.min(atY, height - 1) ? 0 : -1}
      onFocus={() => setAt([x, y])}
      onPointerDown={(event) => {
        // Release the pointer, so that a dragging finger also paints the dots that it enters.
        event.currentTarget.releasePointerCapture(event.pointerId);
        flip(x, y);
      }}
      onPointerEnter={(event) => event.buttons === 1 && paint(x, y)}
      onClick={(event) => event.detail === 0 && flip(x, y)} // Enter or Space.
      onKeyDown={(event) => {
        const [across, down] = STEPS[event.key] ?? [];
        if (across === undefined || down === undefined) return;
        event.preventDefault();
        if (rows[y + down]?.[x + across]) {
          grid.current?.querySelectorAll("button")[(y + down) * width + x + across]?.focus();
        }
      }}
    />
  );
  const size = (label: string, value: number, set: (value: number) => void) => (
    <label>
      {label}{" "}
      <select value={value} onChange={(event) => set(Number(event.currentTarget.value))}>
        {SIZES.map((each) => (
          <option key={each}>{each}</option>
        ))}
      </select>
    </label>
  );

  return (
    <Dialog title={say("Draw a picture")} onClose={onClose}>
      <div class="row">
        {size(say("Width"), width, setWidth)}
        {size(say("Height"), height, setHeight)}
      </div>
      <fieldset
        class="dots"
        ref={grid}
        aria-label={say("Dots: arrow keys move, Space changes one")}
        style={{ "--columns": width, "--most": Math.max(width, height, 8) }}
      >
        {rows.flatMap((row, y) => [...row].map((_, x) => dot(x, y)))}
      </fieldset>
      <p class="hint">
        {say(
          "A picture is seen at the next yield wait(1000) or yield show(). To change it later, put the cursor in its rows and come back here.",
        )}
      </p>
      <button
        type="button"
        class="primary"
        onClick={(event) => {
          editor.writePicture(rows, old && editor.picture());
          event.currentTarget.closest("dialog")?.close(); // An open dialog would keep the focus.
          editor.view.focus();
        }}
      >
        {say("Put it in my game")}
      </button>
    </Dialog>
  );
}

const widthOf = (rows: string[]): number => Math.max(...rows.map((row) => row.length));

function resized(rows: string[], width: number, height: number): string[] {
  return Array.from({ length: height }, (_, y) =>
    (rows[y] ?? "").padEnd(width, ".").slice(0, width),
  );
}
