// The screen for anything that stops the game. It needs neither Python nor a stylesheet.
import { reloadIntoMenu, reloadIntoNewestVersion } from "./reload.js";

const MESSAGES = {
  download: [
    "The game didn’t finish downloading",
    "Check your connection, then reload. Your saved games are safe.",
  ],
  stalled: [
    "The game is taking too long to load",
    "Nothing has happened for a while. Check your connection, then reload. " +
      "Your saved games are safe.",
  ],
  webassembly: [
    "Naval War needs WebAssembly",
    "This browser lacks it or has it turned off. Use Safari 16.4, Chrome 112, Firefox 121 or " +
      "later. On an iPad or iPhone in Lockdown Mode, exclude this site from that mode.",
  ],
  runtime: [
    "The game couldn’t start in this browser",
    "Close other tabs to free memory, then reload. If it happens again, update the browser: " +
      "the game needs Safari 16.4, Chrome 112, Firefox 121 or later.",
  ],
  crash: [
    "Something went wrong",
    "Your saved games are safe: reload to carry on from the last move. " +
      "If this happens again, please report it with the details below.",
  ],
};

function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** Show a failure. The first one stays, since later ones are usually its echoes. */
export function showFailure(kind, details = "", file = null) {
  document.documentElement.dataset.state = "failed";
  if (!document.body) {
    addEventListener("DOMContentLoaded", () => showFailure(kind, details, file));
    return;
  }
  withdrawStall();
  if (hasFailed()) return;

  const [title, advice] = MESSAGES[kind];
  const screen = add(document.body, "dialog", { id: "shell-failure" });
  screen.dataset.failure = kind;
  screen.setAttribute("role", "alertdialog");
  screen.setAttribute("aria-labelledby", "shell-failure-title");
  screen.setAttribute("aria-describedby", "shell-failure-advice");
  add(screen, "h1", { id: "shell-failure-title", textContent: title });
  add(screen, "p", { id: "shell-failure-advice", textContent: advice });
  add(screen, "button", { textContent: "Reload", onclick: reloadIntoNewestVersion });
  if (file) add(screen, "button", { textContent: "Export game", onclick: () => download(file) });
  if (kind === "crash") add(screen, "button", { textContent: "Menu", onclick: reloadIntoMenu });
  add(screen, "pre", { textContent: details });

  // The game's listeners are on the document, and must not act on what happens here.
  for (const type of ["click", "keydown", "pointerdown"]) {
    screen.addEventListener(type, (event) => event.stopPropagation());
  }
  // Only a modal dialog can cover another one. Escape must not uncover a dead table.
  screen.onclose = () => screen.isConnected && screen.showModal();
  screen.showModal?.();
}

/** Take back a "taking too long" screen, as when the download picks up again. */
export function withdrawStall() {
  const screen = document.querySelector("#shell-failure[data-failure=stalled]");
  screen?.remove();
  return screen !== null;
}

/** Whether a failure is on show that only a reload can end. */
export function hasFailed() {
  return document.querySelector("#shell-failure:not([data-failure=stalled])") !== null;
}
