// A build is a folder that is named after its content, so one address never gives two different files.

/**
 * @typedef {object} Build
 * @property {string} folder Its address.
 * @property {Record<string, string>} digests Each file's SHA-256 by its name, the most needed first.
 */

/** The folder of the page itself, which stays the same from build to build. */
export const HOME = new URL(".", location.href).href;

/** The build of this tab. */
export const RUNNING = /** @type {Build} */ (buildOf(document));

/**
 * The build that a page runs, unless it is not the game's.
 * @param {Document} page
 * @returns {Build | undefined}
 */
export function buildOf(page) {
  const folder = page.querySelector("base")?.getAttribute("href");
  const digests = page.getElementById("gomoku-files")?.textContent;
  return folder && digests ? { folder: new URL(folder, HOME).href, digests: JSON.parse(digests) } : undefined;
}
