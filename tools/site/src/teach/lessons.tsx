// Every sheet, ready to print.
import { language, say } from "../common/language";
import { sheets } from "./built";

const LESSON = "lesson-";

export function Lessons() {
  const topics = sheets
    .filter(({ name }) => name.startsWith(LESSON))
    .map(({ name }) => name.slice(LESSON.length));
  return (
    <>
      <section class="card">
        <h2>{say("Start here")}</h2>
        <p>
          {say(
            "Five lessons of 45 minutes, for ages 7 to 12. Each has a version with no kits. A sheet opens in a new tab, and prints on A4 or Letter.",
          )}
        </p>
        <div class="row">
          <SheetLink name="teacher" class="button primary" />
          {["parts", "build", "cards", "keys"].map((name) => (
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
    </>
  );
}

function SheetLink(props: { name: string; class: string; label?: string }) {
  const english = sheets.find(({ name }) => name === props.name)?.english ?? "";
  const title = say(english);
  return (
    <a
      class={props.class}
      href={`sheets/${props.name}-${language()}.html`}
      target="_blank"
      rel="noopener"
      title={props.label && title}
    >
      {props.label ?? title}
    </a>
  );
}
