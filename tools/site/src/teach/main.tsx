// Teach: four parts, in the order in which a teacher needs them.
import { useEffect, useState } from "preact/hooks";
import { say } from "../common/language";
import { linksIn } from "../common/links";
import { mount } from "../common/shell";
import { ClassView } from "./class_view";
import { Lessons } from "./lessons";
import { Phrases } from "./phrases";
import { Preparing } from "./preparing";
import { RESULTS_LINK } from "./trials";
import "./teach.css";

const PARTS = { lessons: Lessons, kits: Preparing, class: ClassView, phrases: Phrases };
type Part = keyof typeof PARTS;
const NAMES = Object.keys(PARTS) as Part[];

function addressOfPart(part: Part): string {
  return `?place=teach&part=${part}`;
}

function partInAddress(): Part {
  if (linksIn(location.hash, RESULTS_LINK).length) {
    history.replaceState(null, "", addressOfPart("class") + location.hash);
  }
  const named = new URLSearchParams(location.search).get("part")?.toLowerCase();
  return NAMES.find((part) => part === named) ?? "lessons";
}

function Teach({ language }: { language: string }) {
  const [part, setPart] = useState(partInAddress);
  useEffect(() => addEventListener("popstate", () => setPart(partInAddress())), []);
  const titles = {
    lessons: say("Lessons"),
    kits: say("Kits"),
    class: say("Class"),
    phrases: say("Phrases"),
  };
  const Content: (props: { language: string }) => preact.JSX.Element = PARTS[part];
  return (
    <main class={part === "class" ? "wide" : ""}>
      <nav class="parts" aria-label={say("Teach")}>
        {NAMES.map((each) => (
          <a
            key={each}
            href={addressOfPart(each)}
            aria-current={each === part && "page"}
            onClick={(event) => {
              if (event.ctrlKey || event.metaKey) return;
              event.preventDefault(); // A page load would lose a class that could not be stored.
              if (each !== part) history.pushState(null, "", addressOfPart(each));
              setPart(each);
            }}
          >
            {titles[each]}
          </a>
        ))}
      </nav>
      <Content language={language} />
    </main>
  );
}

mount(Teach);
