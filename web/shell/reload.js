const MENU = "#menu";

/** Reload this tab, first letting a waiting version take over. Other tabs play on. */
export async function reloadIntoNewestVersion() {
  try {
    const { waiting } = await navigator.serviceWorker.getRegistration();
    await new Promise((resolve) => {
      waiting.onstatechange = () => waiting.state === "activated" && resolve();
      waiting.postMessage("activate");
      setTimeout(resolve, 5000);
    });
  } catch {
    // No worker, or none waiting: a plain reload is all there is to do.
  }
  location.reload();
}

/** A plain reload resumes the game, which is no way out if that game is what crashes. */
export function reloadIntoMenu() {
  history.replaceState(history.state, "", location.pathname + MENU);
  return reloadIntoNewestVersion();
}

/** Whether this load came from `reloadIntoMenu`. The next one will not have. */
export function takeMenuRequest() {
  if (location.hash !== MENU) return false;
  history.replaceState(history.state, "", location.pathname + location.search);
  return true;
}
