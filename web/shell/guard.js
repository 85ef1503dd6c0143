// Inlined in index.html, to report the failures that boot.js cannot: its own, and a lost stylesheet.
import { showFailure } from "./failure.js";

addEventListener(
  "error",
  ({ target, filename, message }) => {
    if (target.matches?.("script[src], link[rel=stylesheet]")) {
      showFailure("download", `${target.src || target.href} did not load.`);
    } else if (!window.navalWar && filename?.includes("/assets/boot-")) {
      showFailure("runtime", message);
    }
  },
  true,
);
