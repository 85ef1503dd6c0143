// Counts what the page asks of the device, and remembers everything that it has had in the DOM.
window.spies = {
  sounds: 0,
  persists: 0,
  ticks: 0,
  locks: new Set(),
  shown: [],
  asleep: false,
  forget() {
    Object.assign(this, { sounds: 0, persists: 0, shown: [] });
    this.observer?.disconnect();
  },
  /** From now on, keep the markup of every change, however briefly it stands. */
  record() {
    this.forget();
    this.shown = [document.body.innerHTML];
    this.observer = new MutationObserver((changes) => {
      for (const { type, target, addedNodes, attributeName } of changes) {
        if (type === "attributes") this.shown.push(target.getAttribute(attributeName) ?? "");
        if (type === "characterData") this.shown.push(target.data);
        for (const node of addedNodes) this.shown.push(node.outerHTML ?? node.data);
      }
    });
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    this.observer.observe(document, everything);
  },
  /** Headless browsers never put a tab in the background. */
  hide(hidden) {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    if (hidden) this.locks.clear();
    document.dispatchEvent(new Event("visibilitychange"));
  },
};

{
  const repeat = setInterval;
  window.setInterval = (callback, milliseconds) => repeat(() => (spies.ticks++, callback()), milliseconds);
}

addEventListener("storage", (event) => spies.asleep && event.stopImmediatePropagation());

for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
  const { start } = prototype;
  prototype.start = function (...when) {
    spies.sounds++;
    return start.apply(this, when);
  };
}

if (isSecureContext) {
  navigator.storage.persist = async () => Boolean(++spies.persists);
  navigator.wakeLock.request = async () => {
    const lock = { release: async () => void spies.locks.delete(lock) };
    spies.locks.add(lock);
    return lock;
  };
}
