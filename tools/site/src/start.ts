// Loads Play, Make or Teach, as the address says. All three share one HTML file, because Firefox
// gives each file: page separate storage.
import { currentPlace } from "./common/places";

const place = currentPlace();
const fail = () => document.querySelector(".late")?.classList.remove("late");
const style = Object.assign(document.createElement("link"), { rel: "stylesheet" });
const script = document.createElement("script");
style.href = `${place}.css`;
style.onload = () => document.head.append(script);
script.src = `${place}.js`;
style.onerror = script.onerror = fail;
if (typeof KAZUATE === "undefined") fail();
else document.head.append(style);
