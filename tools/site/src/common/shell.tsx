// What the three places share: the bar at the top, and how a place is put on the page.
import { type ComponentType, render } from "preact";
import { language, onLanguage, say, setLanguage } from "./language";
import { addressOf, currentPlace, PLACES, type Place } from "./places";

/** Draw a place, and again whenever the language changes. */
export function mount(Content: ComponentType<{ language: string }>): void {
  const draw = () => {
    document.documentElement.lang = language();
    document.title = `${titleOf(currentPlace())} - ${say("Kazuate", "かずあて")}`;
    render(
      <>
        <Bar />
        <Content language={language()} />
      </>,
      document.body,
    );
  };
  document.body.replaceChildren();
  document.body.className = currentPlace();
  onLanguage(draw);
  draw();
}

function titleOf(place: Place): string {
  return {
    play: say("Play", "あそぶ"),
    make: say("Make", "つくる"),
    teach: say("Teach", "先生へ"),
  }[place];
}

function Bar() {
  const other = say("ja", "en");
  return (
    <header class="bar">
      <h1>{say("Kazuate", "かずあて")}</h1>
      <nav>
        {PLACES.map((place) => (
          <a key={place} href={addressOf(place)} aria-current={place === currentPlace() && "page"}>
            {titleOf(place)}
          </a>
        ))}
      </nav>
      <button type="button" class="quiet" lang={other} onClick={() => setLanguage(other)}>
        {say("にほんご", "English")}
      </button>
    </header>
  );
}
