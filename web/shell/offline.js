// The page's side of the service worker. It reports through attributes of <html>.
import { CACHE } from "./cache-name.js";
import { reloadIntoNewestVersion } from "./reload.js";

const flags = document.documentElement.dataset;

/** Ask the worker to fetch whatever its cache lacks, and say whether it is now complete. */
function confirmCache(worker) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: complete }) => (flags.offline = complete ? "ready" : "unavailable");
  worker.postMessage("fill", [port2]);
}

function follow(registration) {
  const report = () => {
    if (registration.active && registration.waiting) flags.update = "ready";
    if (!registration.active && !registration.waiting && !registration.installing) {
      flags.offline = "unavailable";
    }
  };
  const watch = () => {
    const worker = registration.installing;
    const isFirst = !registration.active;
    worker?.addEventListener("statechange", () => {
      if (isFirst && worker.state === "redundant") flags.offline ??= "unavailable";
      else report();
    });
  };
  registration.onupdatefound = watch;
  watch();
  report();
}

async function register() {
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    follow(registration);
    navigator.serviceWorker.ready.then(({ active }) => confirmCache(active));
    return registration;
  } catch {
    flags.offline = "unavailable";
  }
}

/** Spare the worker a second download of files too large for some browsers' HTTP caches. */
async function handOver(fetched) {
  const cache = await caches.open(CACHE);
  for (const [url, blob] of fetched) await cache.put(url, new Response(blob));
  fetched.clear();
}

export function keepOffline(fetched) {
  handOver(fetched).then(register, register);
  // An installed app can stay open for weeks without a page load, which is when browsers check.
  const recheck = async () => {
    if (!document.hidden && navigator.onLine) (await register())?.update().catch(() => {});
  };
  document.addEventListener("visibilitychange", recheck);
  addEventListener("online", recheck);
  document.addEventListener("click", ({ target }) => {
    if (target.closest?.("[data-apply-update]")) reloadIntoNewestVersion();
  });
}

/** Safari has no install prompt, so the menu explains Add to Home Screen. */
export function hintAtInstalling() {
  const { userAgent, maxTouchPoints, standalone } = navigator;
  const iPadPosingAsMac = userAgent.includes("Macintosh") && maxTouchPoints > 1;
  const installed = standalone || matchMedia("(display-mode: standalone)").matches;
  if ((/iPad|iPhone/.test(userAgent) || iPadPosingAsMac) && !installed) flags.installHint = "";
}
