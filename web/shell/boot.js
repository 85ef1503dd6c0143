// Starts PyScript, and gives Python the few things that must work without it.
import { revealTable } from "./early-menu.js";
import { database, databaseSettled } from "./database.js";
import { DownloadError, Downloads } from "./downloads.js";
import { saveFiles } from "./exports.js";
import { hasFailed, showFailure } from "./failure.js";
import launch from "./launch.py";
import { flagSafari, keepOffline } from "./offline.js";
import { patch } from "./patch.js";
import { keepPictures } from "./pictures.js";
import { preloadArt } from "./preload-art.js";
import { Progress } from "./progress.js";
import { startPython } from "./runtime.js";
import { afterPaint, soon } from "./soon.js";
import { speaker } from "./speaker.js";

const { files, lockFile } = JSON.parse(document.getElementById("boot-files").textContent);
const progress = new Progress(Object.values(files));
const downloads = new Downloads(progress);
let interpreter;
let started = false;

function fail(kind, details, file) {
  progress.finish();
  showFailure(kind, details, file);
}

window.navalWar = {
  afterPaint,
  database,
  keepPictures,
  patch,
  soon,
  speaker,
  saveFile: (name, text) => saveFiles({ name, text }),
  ready() {
    if (started) return;
    started = true;
    progress.finish();
    keepOffline(downloads.unpacked);
    afterPaint(preloadArt);
  },
  crash(details, fileName, fileText) {
    console.error(details);
    fail("crash", details, fileText == null ? null : { name: fileName, text: fileText });
  },
};

// PyScript takes this module for Pyodide's, and so gets the interpreter that is already starting.
// It has no other way to take ours. Waiting until it asks would add 5% to a warm start.
export const loadPyodide = () => interpreter;

function addPyScriptTag() {
  const script = Object.assign(document.createElement("script"), { type: "py", text: launch });
  script.setAttribute("config", JSON.stringify({ interpreter: import.meta.url }));
  document.body.append(script);
}

async function boot() {
  if (document.documentElement.dataset.state === "failed") return progress.finish();
  if (typeof WebAssembly !== "object") return fail("webassembly");
  const ready = Promise.all([
    startPython(files, lockFile, downloads).then((python) => databaseSettled().then(() => python)),
    downloads.stylesheet(files.art).then(revealTable),
  ]);
  // After a failure PyScript is left waiting: the game must not start behind the failure screen.
  interpreter = new Promise((resolve) => {
    ready.then(([python]) => hasFailed() || resolve(python), () => {});
  });
  addPyScriptTag();
  await Promise.all([ready, downloads.module(files.pyscript)]);
}

function kindOf(error) {
  if (error instanceof DownloadError) return "download";
  // The file has passed its checksum, so it is the browser that can't read it.
  return error instanceof WebAssembly.CompileError ? "outdated" : "runtime";
}

flagSafari();
boot().catch((error) => fail(kindOf(error), String(error?.message ?? error)));
