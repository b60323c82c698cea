// Fetching the files that the build puts beside the page.

/**
 * Rejects unless the server has the file.
 * @param {string} path
 */
export async function download(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response;
}

/**
 * What wasm-bindgen writes for a WASM file. The default export starts it; only the worker has `run`.
 * @typedef {object} Bindings
 * @property {(source: { module_or_path: Response | WebAssembly.Module }) => Promise<unknown>} default
 * @property {(job: Uint8Array) => Uint8Array<ArrayBuffer>} run
 */

/**
 * @param {string} path
 * @returns {Promise<Bindings>}
 */
export const importBindings = (path) => import(path);
