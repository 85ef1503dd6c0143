// The page's one audio context, and the device's vibration. Python says what to play.
import { afterPaint } from "./soon.js";
import { Synth } from "./synth.js";

const MOST_AT_ONCE = 40;
const PREPARE_MS = 200;
let mix = { volume: 0, sea: false };
let context, synth, stopSea;
let playing = [];

/** The first context takes some five frames to make, so that is done before any tap. */
function prepare() {
  if (mix.volume && window.AudioContext && !document.hidden) context ??= new AudioContext();
}

/** Browsers allow no sound before a tap, so this runs in each one. */
function wake() {
  prepare();
  if (!context) return;
  if (context.state !== "running") context.resume().catch(() => {});
  if (synth) return;
  synth = new Synth(context);
  applyMix();
}

/** After an absence, iOS can leave a context frozen although it says that it runs. */
function discard() {
  context?.close().catch(() => {});
  context = synth = stopSea = undefined;
  playing = [];
}

function applyMix() {
  if (!synth) return;
  synth.volume = mix.volume;
  if (mix.sea) stopSea ??= synth.sea();
  else stopSea = void stopSea?.();
}

function stop(which = () => true) {
  for (const { fade } of playing.filter(which)) fade();
  playing = playing.filter((sound) => !which(sound));
}

export const speaker = {
  mix(json) {
    mix = JSON.parse(json);
    if (!mix.volume) return discard();
    applyMix();
    if (!context) afterPaint(() => setTimeout(prepare, PREPARE_MS));
  },
  play(json) {
    const sounds = JSON.parse(json);
    if (sounds.some(({ resolves }) => resolves)) stop(({ held }) => held);
    // A context that is still starting has a clock at rest, and plays these once it runs.
    if (!synth || context.state === "interrupted") return;
    playing.push(...sounds.map((sound) => ({ held: sound.held, fade: synth.play(sound) })));
    playing = playing.slice(-MOST_AT_ONCE);
  },
  vibrate(json) {
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(JSON.parse(json));
  },
  stop: () => stop(),
};

addEventListener("pointerdown", prepare, { capture: true });
// Before Python hears the tap, for its own sound; and after, in case it turned the sound on.
for (const kind of ["click", "keydown", "change"]) {
  addEventListener(kind, wake, { capture: true });
  addEventListener(kind, wake);
}
document.addEventListener("visibilitychange", () => document.hidden && discard());
