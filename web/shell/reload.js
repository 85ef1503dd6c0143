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
