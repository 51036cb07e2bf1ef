// A child's game in a simulator of its own. It sees only its source, the settings and its
// remembered values, and can save only those values.
import { language } from "../common/language";
import { load, memoryOf, SETTINGS, save, watch } from "../common/storage";
import { type Options, Simulator } from "./simulator";

type Given = Pick<Options, "onNews" | "onStuck" | "onFailure" | "onPrint" | "python">;

export class LoneGame extends Simulator {
  #stopWatching: () => void;

  constructor(path: string, source: string, given: Given & { onUnsaved: () => void }) {
    const memory = memoryOf(path);
    const files = { [path]: source };
    for (const name of [SETTINGS, memory]) {
      const text = load(name);
      if (text !== null) files[name] = text;
    }
    super({
      ...given,
      game: path,
      files,
      language: language(),
      onNews: (news) => {
        for (const name of [`${memory}.damaged`, memory]) {
          const text = news.saved?.[name];
          if (text !== undefined && !save(name, text)) given.onUnsaved();
        }
        given.onNews(news);
      },
    });
    this.tell("advise", KAZUATE.languages);
    this.#stopWatching = watch((name, text) => name === memory && this.tell("put", name, text));
  }

  override stop(): void {
    this.#stopWatching();
    super.stop();
  }
}
