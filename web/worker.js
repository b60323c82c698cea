// A lane's Web Worker: it runs the jobs of crates/worker, one at a time.

import { importBindings } from "./bindings.js";
import { causeOf } from "./events.js";

/** @typedef {{ module: WebAssembly.Module, job: Uint8Array<ArrayBuffer> }} Order */
/** @typedef {{ answer: Uint8Array } | { cause: string }} Reply */

/** @param {MessageEvent<Order>} message */
self.onmessage = async ({ data: { module, job } }) => {
  try {
    // Both do their work the first time only.
    const bindings = await importBindings("./gomoku_worker.js");
    await bindings.default({ module_or_path: module });
    const answer = bindings.run(job);
    postMessage({ answer }, { transfer: [answer.buffer] });
  } catch (error) {
    postMessage({ cause: causeOf(error) });
  }
};
