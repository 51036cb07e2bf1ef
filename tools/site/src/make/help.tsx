// The tutorial, the reference and the examples, beside the code.
import { useState } from "preact/hooks";
import { say, tagOf } from "../common/language";
import { type Block, help } from "./manual";
import { focusKit } from "./stage";
import type { Workshop } from "./workshop";
import { hangOf } from "./wrapping";

const PAGES = ["tutorial", "reference", "examples"] as const;

export function Help({ workshop, language }: { workshop: Workshop; language: string }) {
  const [open, setOpen] = useState<(typeof PAGES)[number]>("tutorial");
  const titles = {
    tutorial: say("Tutorial"),
    reference: say("Reference"),
    examples: say("Examples"),
  };
  return (
    <section class="help" lang={tagOf(language)} aria-label={say("Help")}>
      <div class="tabs">
        {PAGES.map((page) => (
          <button
            key={page}
            type="button"
            aria-pressed={page === open}
            onClick={() => setOpen(page)}
          >
            {titles[page]}
          </button>
        ))}
      </div>
      {/* All three stay on the page, so that each keeps its place. */}
      {PAGES.map((page) => (
        <div key={page} class={page === open ? "page" : "page shut"}>
          {page === "reference" && (
            <p class="hint">{say("Press a call to put it in your game.")}</p>
          )}
          {help()[page].map((block) => part(block, workshop))}
        </div>
      ))}
    </section>
  );
}

function part(block: Block, workshop: Workshop) {
  const tryOut = (name: string, text: string) => () => {
    workshop.look({ name, text });
    workshop.start();
    focusKit();
  };
  if ("heading" in block) return <h2>{block.heading}</h2>;
  if ("call" in block) {
    return (
      <div class="entry">
        <button type="button" onClick={() => workshop.editor.insertCall(block.call)}>
          <code>{block.call}</code>
        </button>
        <Html html={block.html} />
      </div>
    );
  }
  if ("name" in block) {
    return (
      <div class="entry">
        <button type="button" onClick={tryOut(block.name, block.source)}>
          {say("Open {name}", { name: block.name })}
        </button>
        <Html html={block.html} />
      </div>
    );
  }
  if ("html" in block) return <Html html={block.html} />;
  return (
    <div class="sample">
      <pre>
        {block.source
          .trimEnd()
          .split("\n")
          .map((line, number) => (
            <span key={number} style={{ "--hang": hangOf(line) }}>
              {`${line}\n`}
            </span>
          ))}
      </pre>
      <button type="button" onClick={tryOut(say("cave"), block.source)}>
        {say("Open and run")}
      </button>
    </div>
  );
}

function Html({ html }: { html: string }) {
  // This HTML is safe: it comes from the project's manual, never from a user.
  return <div dangerouslySetInnerHTML={{ __html: html }} />;
}
