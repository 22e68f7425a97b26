// The only page that an unpaired phone sees.

import { Problem, post } from "./api.js";
import { ignoreSecondTaps, oneAtATime } from "./taps.js";

const pair = oneAtATime(async (code) => {
  try {
    await post("/api/pair", { code });
    // The tracer's address names its draft, so that tracing goes on where it stopped.
    // A phone's sign-in browser is sent to the Wi-Fi form, and may be unable to show the table.
    if (["/boards", "/tv", "/wifi"].includes(location.pathname)) location.reload();
    else location.replace("/phone");
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    document.getElementById("problem").textContent = problem.message;
  }
});

ignoreSecondTaps();

const form = document.querySelector("form");
form.addEventListener("submit", (event) => {
  event.preventDefault();
  pair(form.querySelector("input").value);
});
form.hidden = false; // Any sooner, the browser would send the form itself, and the typed code would be lost.

const scanned = location.pathname.match(/^\/p\/(\d+)$/i);
if (scanned) {
  history.replaceState(null, "", "/phone");
  pair(scanned[1]);
}
