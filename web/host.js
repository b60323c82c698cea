// The web side of crates/host: all that its `web.rs` imports.

export { copy, paste, share } from "./clipboard.js";
export { ready } from "./curtain.js";
export { listen, poll } from "./events.js";
export { acceptDrops, loadLanguage, loadLargeFont, pickFile, saveFile } from "./files.js";
export { start, stop } from "./lanes.js";
export { connect, disconnect, send } from "./link.js";
export { clearField, mirror } from "./mirror.js";
export { announce, fragment, pageUrl, prefersReducedMotion, query, setLanguage, showFragment } from "./page.js";
export { play } from "./sound.js";
export { setPointer } from "./stage.js";
export { list, load, remove, save, setAside } from "./storage.js";
