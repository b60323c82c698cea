// The document around the game: its address, language, visibility and live region.

import { post } from "./events.js";
import { canvas } from "./stage.js";

const ANNOUNCEMENTS_KEPT = 200;

const log = /** @type {HTMLElement} */ (document.getElementById("log"));
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

document.addEventListener("visibilitychange", () => post({ Hidden: document.hidden }));
if (document.hidden) post({ Hidden: true });

addEventListener("hashchange", () => {
  const link = fragment();
  if (link) post({ Linked: link });
});

/** @param {string} words */
export function announce(words) {
  log.appendChild(document.createElement("p")).textContent = words;
  if (log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
}

/**
 * @param {string} tag
 * @param {string} title
 */
export function setLanguage(tag, title) {
  document.documentElement.lang = tag;
  document.title = title;
  canvas.setAttribute("aria-label", title);
}

export const prefersReducedMotion = () => reducedMotion.matches;

/** @param {string} name */
export const query = (name) => new URLSearchParams(location.search).get(name) ?? undefined;

/** Takes the fragment out of the address, so that a reload does not open the link again. */
export function fragment() {
  const link = location.hash.slice(1);
  if (!link) return undefined;
  showFragment("");
  return link;
}

/** @param {string} link */
export function showFragment(link) {
  history.replaceState(null, "", pageUrl() + location.search + (link && `#${link}`));
}

export const pageUrl = () => location.origin + location.pathname;
