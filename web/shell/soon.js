// A timer that is set from a timer waits 4 ms, which is longer than a bot thinks. A message doesn't.

const { port1, port2 } = new MessageChannel();
const waiting = [];
port1.onmessage = () => waiting.shift()();

/** Call back in a task of its own, so that taps and frames can come in between. */
export function soon(callback) {
  waiting.push(callback);
  port2.postMessage(null);
}

export const afterPaint = (callback) => requestAnimationFrame(() => soon(callback));
