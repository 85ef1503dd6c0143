// The loading bar, and the watchdog that keeps it from standing still forever.
import { showFailure, withdrawStall } from "./failure.js";

const STALL_MS = 45_000;
const DOWNLOAD_SHARE = 95;

export class Progress {
  #bar = document.getElementById("shell-progress");
  #received = 0;
  #total;
  #watchdog;

  constructor(totalBytes) {
    this.#total = totalBytes;
    this.advance(0);
  }

  advance(bytes) {
    if (!this.#bar.isConnected) return;
    this.#received += bytes;
    const done = Math.min(this.#received / this.#total, 1);
    const label = done < 1 ? `Loading the game: ${Math.floor(done * 100)}%` : "Getting under way";
    const percent = Math.floor(done * DOWNLOAD_SHARE);
    if (this.#bar.value !== percent || done === 1) {
      this.#bar.value = percent;
      this.#bar.labels[0].textContent = label;
    }
    if (withdrawStall()) document.documentElement.dataset.state = "loading";
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => showFailure("stalled"), STALL_MS);
  }

  finish() {
    clearTimeout(this.#watchdog);
    withdrawStall();
    this.#bar.parentElement.remove();
  }
}
