// Keeps a picture of the player's table and of their menu, to show before Python starts.
// A picture serves only the release that drew it, and only while what it shows is still stored.
import { PICTURES } from "./picture-keys.js";

const PREFIX = "naval-war:";
const IDLE_MS = 1200;
const UNDER_WAY = ["loading", "busy"];

const root = document.documentElement;
const { files } = JSON.parse(document.getElementById("boot-files").textContent);
const release = [files.app.url, files.art.url, document.querySelector("link[href*=styles-]").href];

/** Storage may be blocked or full, and then there is just no picture. */
function quietly(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function checksum(texts) {
  let sum = 0;
  for (const text of texts) {
    for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 16777619);
  }
  return sum;
}

const stampOf = (keys) =>
  checksum([...release, ...keys.flatMap((key) => [key, localStorage[key] ?? ""])]);
const gameKey = (game) => `${PREFIX}game:${game}`;
const tableStamp = (game) => stampOf([gameKey(game)]);
const menuStamp = () => stampOf(storedKeys().filter((key) => key !== `${PREFIX}current`));
const today = () => new Date().toDateString();

function storedKeys() {
  const isData = (key) => key.startsWith(PREFIX) && !key.startsWith(PICTURES);
  return Object.keys(localStorage).filter(isData).sort();
}

function stored(name, stamp) {
  const picture = JSON.parse(localStorage.getItem(PICTURES + name));
  return picture?.stamp === stamp ? picture : null;
}

function store(name, picture) {
  localStorage.setItem(PICTURES + name, JSON.stringify(picture));
}

// Showing

/** The table that Python is about to open: its frame, and an element that takes no input. */
export const tablePicture = () =>
  quietly(() => {
    // As in ui/browser/handoff.py, a tab that has been here before knows its own game.
    const game = history.state?.game ?? localStorage.getItem(`${PREFIX}current`);
    const { frame, regions } = stored("table", tableStamp(game));
    const holder = Object.assign(document.createElement("div"), { innerHTML: frame });
    for (const [id, html] of Object.entries(regions)) holder.querySelector(`#${id}`).innerHTML = html;
    holder.querySelectorAll("[data-do]").forEach((control) => delete control.dataset.do);
    return { frame, table: Object.assign(holder.firstElementChild, { inert: true }) };
  });

/** The menu's markup as this player last saw it, and whether that was today. */
export const menuPicture = () =>
  quietly(() => {
    const { html, day } = stored("menu", menuStamp());
    return { html, isFromToday: day === today() };
  });

export const hasProgress = () => quietly(() => storedKeys().some((key) => key.includes(":progress:")));

// Keeping

function keepMenu() {
  const shown = document.querySelector("main.menu");
  // A later page of games, or games held only in memory, are not what a reload would show.
  if (!shown || shown.querySelector(".unsaved, .games:not(#games-from-0)")) return;
  const stamp = menuStamp();
  if (stored("menu", stamp)?.day === today()) return;
  const menu = shown.cloneNode(true);
  menu.querySelector("#notice").replaceChildren();
  menu.querySelectorAll("details").forEach((part) => (part.open = false));
  store("menu", { stamp, day: today(), html: menu.innerHTML });

  const table = JSON.parse(localStorage.getItem(`${PICTURES}table`));
  if (table && table.stamp !== tableStamp(table.game)) localStorage.removeItem(`${PICTURES}table`);
}

function keepTable(game, draw) {
  if (!(gameKey(game) in localStorage)) return;
  const stamp = tableStamp(game);
  const drawn = !stored("table", stamp) && draw(game);
  if (drawn) store("table", { stamp, game, ...JSON.parse(drawn) });
}

/** Keep a picture whenever the page falls idle or is hidden. `draw` gives a game's, as JSON. */
export function keepPictures(draw) {
  let timer;
  function keep() {
    const game = history.state?.game;
    if (root.dataset.state !== "failed") quietly(() => (game ? keepTable(game, draw) : keepMenu()));
  }
  function putOff() {
    clearTimeout(timer);
    // On a slow device one paint can outlast the wait, with the next move already due.
    if (!UNDER_WAY.includes(root.dataset.state)) timer = setTimeout(keep, IDLE_MS);
  }
  // Every paint sets this attribute.
  new MutationObserver(putOff).observe(root, { attributeFilter: ["data-state"] });
  document.addEventListener("visibilitychange", () => document.hidden && keep());
  addEventListener("pagehide", keep);
  putOff();
}
