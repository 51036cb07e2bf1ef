// Loads Play, Make or Teach, as the address says. All three share one HTML file, because Firefox
// gives each file: page separate storage.
import { currentPlace } from "./common/places";
import { loadScript } from "./common/script";

const place = currentPlace();
const fail = () => document.querySelector(".late")?.classList.remove("late");
const style = Object.assign(document.createElement("link"), { rel: "stylesheet" });
style.href = `${place}.css`;
style.onload = () => loadScript(`${place}.js`).catch(fail);
style.onerror = fail;
if (typeof KAZUATE === "undefined") fail();
else document.head.append(style);
