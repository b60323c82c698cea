// Importing the scripts that wasm-bindgen writes, which exist only in a build.

/**
 * The default export starts the WASM file; only the worker has `run`.
 * @typedef {object} Bindings
 * @property {(source: { module_or_path: Response | WebAssembly.Module }) => Promise<unknown>} default
 * @property {(job: Uint8Array) => Uint8Array<ArrayBuffer>} run
 */

/**
 * @param {string} path
 * @returns {Promise<Bindings>}
 */
export const importBindings = (path) => import(path);
