// Queues of jobs, each with a Web Worker that starts with its first job.

import { download } from "./download.js";
import { causeOf, post, withdraw } from "./events.js";

/** @import { Order, Reply } from "./worker.js" */
/** @typedef {{ ticket: bigint, job: Uint8Array<ArrayBuffer> }} Ticketed */

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** Compiles the workers' WASM once, but tries again after a failure. */
function compile() {
  return (compiled ??= download("gomoku_worker_bg.wasm")
    .then((response) => response.arrayBuffer())
    .then(WebAssembly.compile)
    .catch((error) => {
      compiled = undefined;
      throw error;
    }));
}

class Lane {
  /**
   * The first is running.
   * @type {Ticketed[]}
   */
  #jobs = [];
  /** @type {Worker | undefined} */
  #worker;

  /**
   * @param {bigint} ticket
   * @param {Uint8Array<ArrayBuffer>} job
   */
  start(ticket, job) {
    if (this.#jobs.push({ ticket, job }) === 1) this.#runAll(this.#jobs);
  }

  /** Without shared memory, only ending a worker interrupts it. An idle one keeps what it has learnt. */
  stop() {
    if (this.#jobs.length > 0) this.#discardWorker();
    this.#jobs = [];
    withdraw(this);
  }

  #discardWorker() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /** @param {Ticketed[]} jobs Abandoned once they are no longer the lane's. */
  async #runAll(jobs) {
    while (jobs.length > 0) {
      const { ticket, job } = jobs[0];
      const reply = await compile()
        .then((module) => (jobs === this.#jobs ? this.#run({ module, job }) : undefined))
        .catch((error) => ({ cause: causeOf(error) }));
      if (!reply || jobs !== this.#jobs) return;
      if ("cause" in reply) this.#discardWorker();
      post("cause" in reply ? { JobFailed: { ticket, ...reply } } : { Answered: { ticket, ...reply } }, this);
      jobs.shift();
    }
  }

  /**
   * @param {Order} order
   * @returns {Promise<Reply>}
   */
  #run(order) {
    const worker = (this.#worker ??= new Worker(new URL("./worker.js", import.meta.url), { type: "module" }));
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => reject(message ?? "worker.js could not be loaded");
      worker.postMessage(order, [order.job.buffer]);
    });
  }
}

/** Numbered as `Lane` is in crates/host. */
const lanes = [new Lane(), new Lane(), new Lane()];

/**
 * @param {number} lane
 * @param {bigint} ticket
 * @param {Uint8Array} job A view of the game's memory, good for this call only.
 */
export const start = (lane, ticket, job) => lanes[lane].start(ticket, job.slice());

/** @param {number} lane */
export const stop = (lane) => lanes[lane].stop();
