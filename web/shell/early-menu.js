// What is on show while Python loads: the last table, or else the player's own menu. The menu is
// usable: what the player changes or taps is kept, for Python to take over.
import { hasProgress, menuPicture, tablePicture } from "./pictures.js";
import { takeMenuRequest } from "./reload.js";

const root = document.documentElement;
const menu = document.querySelector("main.menu");
const listening = new AbortController();
const changes = [];
let touched = takeMenuRequest();
let command = "";
let form;

function showSeats() {
  form.querySelectorAll(".seat").forEach((row, seat) => {
    const isPerson = form.elements[`seat${seat}`].value === "human";
    row.hidden = seat >= Number(form.elements.players.value);
    row.querySelectorAll("input[type=text], .persons").forEach((part) => (part.hidden = !isPerson));
    row.querySelector(".bot-name").hidden = isPerson;
  });
}

// Only Python can work out the presets, the times and the line that sums the game up.
function withdrawSummary() {
  document.getElementById("plan").textContent = "\u00a0";
}

function showRemembered() {
  const { setup = {} } = JSON.parse(localStorage.getItem("naval-war:settings"));
  for (const [name, value] of Object.entries(setup)) {
    const field = form.elements[name];
    if (field?.type === "checkbox") field.checked = Boolean(value);
    else if (field) field.value = value;
  }
  if (Object.keys(setup).length) {
    form.querySelectorAll("[name=preset], [name=length]").forEach((box) => (box.checked = false));
    withdrawSummary();
  }
  showSeats();
}

function withdrawStandings(part) {
  part.querySelectorAll(".standing").forEach((line) => line.classList.add("withdrawn"));
}

function showMenu() {
  const picture = menuPicture();
  if (picture) menu.innerHTML = picture.html;
  form = document.getElementById("setup");
  if (picture) return picture.isFromToday || withdrawStandings(menu.querySelector("#modes"));
  if (hasProgress()) {
    withdrawStandings(menu);
    withdrawSummary();
  }
  try {
    showRemembered();
  } catch {
    // Nothing stored, or storage is blocked: the defaults stand.
  }
}

function keepChange({ target }) {
  touched = true;
  if (target.type === "file") target.closest("label").classList.add("waiting");
  if (!target.name) return;
  changes.push([target.name, target.type === "checkbox" && !target.checked ? "" : target.value]);
  showSeats();
  withdrawSummary();
}

function keepTap({ target }) {
  // The menu must still be there when the file has been picked.
  if (target.type === "file") touched = true;
  const control = target.closest("[data-do]");
  if (!control) return;
  touched = true;
  document.querySelector(".waiting")?.classList.remove("waiting");
  control.classList.add("waiting");
  command = control.dataset.do;
}

// A link, or a request for the menu, is not going to open that table.
const { frame = "", table } = (!touched && !location.search && tablePicture()) || {};
if (table) {
  table.style.display = "none"; // Laid out before its art came, it would be laid out twice.
  menu.replaceWith(table);
} else showMenu();
root.toggleAttribute("data-still", Boolean(table));
root.removeAttribute("data-picture-due");

export const revealTable = () => table?.style.removeProperty("display");

const options = { signal: listening.signal };
document.addEventListener("input", keepChange, options);
document.addEventListener("click", keepTap, options);
document.addEventListener("submit", (event) => event.preventDefault(), options);

window.navalWarEarly = {
  finish() {
    listening.abort();
    table?.removeAttribute("inert"); // Python patches it, which spares laying it out again.
    root.removeAttribute("data-still");
    return { frame, touched, changes, commands: [command].filter(Boolean) };
  },
};
