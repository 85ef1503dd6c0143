// Starts PyScript, and gives Python the few things that must work without it.
import "./early-menu.js";
import { hasFailed, showFailure } from "./failure.js";
import launch from "./launch.py";
import { morph } from "./morph.js";
import { hintAtInstalling, keepOffline } from "./offline.js";
import { Progress } from "./progress.js";
import { DownloadError, Downloads, startPython } from "./runtime.js";

const { files, lockFile } = JSON.parse(document.getElementById("boot-files").textContent);
const progress = new Progress(Object.values(files).reduce((sum, { weight }) => sum + weight, 0));
const downloads = new Downloads(progress);
let interpreter;
let started = false;

function fail(kind, details, file) {
  progress.finish();
  showFailure(kind, details, file);
}

window.navalWar = {
  morph,
  ready() {
    if (started) return;
    started = true;
    progress.finish();
    keepOffline(downloads.fetched);
  },
  crash(details, fileName, fileText) {
    console.error(details);
    fail("crash", details, fileText == null ? null : { name: fileName, text: fileText });
  },
};

// PyScript takes this module for Pyodide's, and so gets the interpreter that is already starting.
export const loadPyodide = () => interpreter;

function addPyScriptTag() {
  const script = Object.assign(document.createElement("script"), { type: "py", text: launch });
  script.setAttribute("config", JSON.stringify({ interpreter: import.meta.url }));
  document.body.append(script);
}

async function boot() {
  if (typeof WebAssembly !== "object") return fail("webassembly");
  if (typeof DecompressionStream !== "function") return fail("runtime", "No DecompressionStream");
  const ready = Promise.all([
    startPython(files, lockFile, downloads),
    downloads.stylesheet(files.art),
  ]);
  // After a failure PyScript is left waiting: the game must not start behind the failure screen.
  interpreter = new Promise((resolve) => {
    ready.then(([python]) => hasFailed() || resolve(python), () => {});
  });
  addPyScriptTag();
  await Promise.all([ready, downloads.module(files.pyscript)]);
}

hintAtInstalling();
boot().catch((error) => {
  fail(error instanceof DownloadError ? "download" : "runtime", String(error?.message ?? error));
});
