// Where the page leaves events for the game.

/**
 * @typedef {"settings" | "games" | "reviews"} Shelf
 * @typedef {{ Ok: string } | { Err: string }} StoredText
 * @typedef {{ TooLarge: { limit: number } } | { Io: string }} FileError
 * @typedef {"unreachable" | "no-server" | "forbidden" | "busy" | "insecure" | "dropped" | "no-udp"} LinkError
 * @typedef {"opened" | { message: string } | { closed: LinkError }} LinkEvent
 */

/**
 * The `Event` of crates/host, as serde reads it.
 * @typedef {{ Loaded: { shelf: Shelf, key: string, text?: StoredText } }
 *   | { Listed: { shelf: Shelf, entries: { key: string, text: StoredText }[], done: boolean } }
 *   | { Conflict: { shelf: Shelf, key: string } }
 *   | { SetAside: { shelf: Shelf, key: string, place: string } }
 *   | { StorageFailed: "Full" | { Unavailable: string } }
 *   | { Activated: bigint }
 *   | { Edited: { id: bigint, text: string } }
 *   | { Submitted: { id: bigint, text: string } }
 *   | { FieldLeft: { id: bigint, step: number } }
 *   | { Hidden: boolean }
 *   | { Linked: string }
 *   | { FileOpened: { name: string, bytes: Uint8Array } }
 *   | { FileFailed: { name: string, error: FileError } }
 *   | { FileSaved: string }
 *   | { Copied: boolean }
 *   | { Pasted: string }
 *   | "PasteRefused"
 *   | { Language: { lang: string, pack: { Ok: { messages: string, fonts: Uint8Array[] } } | { Err: string } } }
 *   | { LargeFont: Uint8Array }
 *   | { Link: LinkEvent }
 *   | { Answered: { ticket: bigint, answer: Uint8Array } }
 *   | { JobFailed: { ticket: bigint, cause: string } }} HostEvent
 */

/** @type {{ event: HostEvent, sender?: object }[]} */
let queue = [];
let wake = () => {};

/** @param {() => void} callback Called after each new event. */
export function listen(callback) {
  wake = callback;
}

export const poll = () => queue.shift()?.event;

/**
 * @param {HostEvent} event
 * @param {object} [sender] Who may withdraw it.
 */
export function post(event, sender) {
  queue.push({ event, sender });
  wake();
}

/**
 * Takes back the sender's events that have not been polled.
 * @param {object} sender
 */
export function withdraw(sender) {
  queue = queue.filter((posted) => posted.sender !== sender);
}

/** @param {unknown} error */
export const causeOf = (error) => (error instanceof Error && error.message) || String(error);
