// Every sheet, ready to print.
import { language, say } from "../common/language";
import { useRedraw } from "../common/redraw";
import { builds, sheetFolders, sheets } from "./built";

const LESSON = "lesson-";
// This is kept outside the component, so that it lasts while another part of Teach is open.
let folder = Object.values(sheetFolders)[0];

export function Lessons() {
  const redraw = useRedraw();
  const choose = (chosen: string) => {
    folder = chosen;
    redraw();
  };
  const topics = sheets
    .filter(({ name }) => name.startsWith(LESSON))
    .map(({ name }) => name.slice(LESSON.length));
  return (
    <>
      <section class="card">
        <h2>{say("Start here")}</h2>
        <p>
          {say(
            "Lessons of 45 minutes, for ages 7 to 12. Each has a version with no kits. A sheet opens in a new tab, and prints on A4 or Letter.",
          )}
        </p>
        <p>
          <label>
            {say("The kit's screen:")}{" "}
            <select value={folder} onChange={(event) => choose(event.currentTarget.value)}>
              {Object.entries(builds).map(([build, title]) => (
                <option key={build} value={sheetFolders[build]}>
                  {say(title)}
                </option>
              ))}
            </select>
          </label>
        </p>
        <div class="row">
          <SheetLink name="teacher" class="button primary" />
          {["parts", "build", "cover", "family", "cards", "keys"].map((name) => (
            <SheetLink key={name} name={name} class="button" />
          ))}
        </div>
      </section>
      <section class="card">
        <h2>{say("The lessons")}</h2>
        <ol class="lessons">
          {topics.map((topic) => (
            <li key={topic} class="row">
              <SheetLink name={LESSON + topic} class="plan" />
              <SheetLink name={`worksheet-${topic}`} class="button" label={say("Worksheet")} />
              <SheetLink name={`answers-${topic}`} class="button" label={say("Answers")} />
            </li>
          ))}
        </ol>
      </section>
      <section class="card">
        <h2>{say("Project cards")}</h2>
        <p>
          {say(
            "For a club's further weeks: one page each, with a goal, a start, hints and a harder task.",
          )}
        </p>
        <div class="row">
          {sheets
            .filter(({ group }) => group === "project")
            .map(({ name }) => (
              <SheetLink key={name} name={name} class="button" />
            ))}
          <SheetLink name="solutions" class="button" />
        </div>
      </section>
    </>
  );
}

function SheetLink(props: { name: string; class: string; label?: string }) {
  const english = sheets.find(({ name }) => name === props.name)?.english ?? "";
  const title = say(english);
  return (
    <a
      class={props.class}
      href={`${folder}/${props.name}-${language()}.html`}
      target="_blank"
      rel="noopener"
      title={props.label && title}
    >
      {props.label ?? title}
    </a>
  );
}
