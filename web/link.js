// The WebSocket to a room. The game stops in a hidden tab, so this also speaks for it there: it
// tells the room that the player is away, and keeps the seat through a server's restart.

import { post, withdraw } from "./events.js";

/** @import { LinkError, LinkEvent } from "./events.js" */

const STAND_IN_RETRY_MS = 3000;

class Link {
  #url;
  /** @type {WebSocket | undefined} */
  #socket;
  /**
   * The first message that the game sent.
   * @type {string | undefined}
   */
  #hello;
  /**
   * The hello that the room last welcomed, for as long as there may be a seat to hold.
   * @type {string | undefined}
   */
  #welcomed;

  /**
   * @param {string} url
   * @param {Link} [replaced] If it led to the same room, its seat is held on.
   */
  constructor(url, replaced) {
    this.#url = url;
    if (replaced && replaced.#url === url) this.#welcomed = replaced.#welcomed;
    let socket;
    try {
      socket = this.#socket = new WebSocket(url);
    } catch (error) {
      const isBlocked = error instanceof DOMException && error.name === "SecurityError";
      this.#tell({ closed: isBlocked ? "insecure" : "unreachable" });
      return;
    }
    socket.onclose = async () => {
      this.#standInSoon();
      this.#tell({ closed: await whyNotOpened(url) });
    };
    socket.onmessage = ({ data }) => {
      if (typeof data !== "string") return;
      if (data.startsWith('{"welcome"')) this.#welcomed = this.#hello;
      this.#tell({ message: data });
    };
    socket.onopen = () => {
      socket.onclose = () => {
        this.#tell({ closed: "dropped" });
        this.#standInSoon();
      };
      this.#tell("opened");
    };
  }

  /** @param {string} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(message);
    if (this.#hello !== undefined) return;
    this.#hello = message;
    if (document.hidden) this.tellVisibility();
  }

  tellVisibility() {
    if (this.#hello !== undefined) this.send(JSON.stringify({ hidden: document.hidden }));
  }

  close() {
    this.#socket?.close();
    this.#socket = undefined;
    this.#welcomed = undefined;
    this.#tell = () => {};
    withdraw(this);
  }

  /** @type {(event: LinkEvent) => void} */
  #tell = (event) => post({ Link: event }, this);

  /** Holds the seat until the game wakes, hears that its link dropped, and replaces it. */
  #standInSoon() {
    setTimeout(() => {
      if (!this.#welcomed) return;
      if (!document.hidden) return this.#standInSoon();
      const hello = { ...JSON.parse(this.#welcomed).hello, resumes: true };
      const socket = (this.#socket = new WebSocket(this.#url));
      socket.onopen = () => {
        this.#hello = JSON.stringify({ hello });
        this.send(this.#hello);
        this.tellVisibility();
      };
      socket.onmessage = ({ data }) => {
        if (/^\{"bye":(?!"stopping"|"server-full")/.test(data)) this.#welcomed = undefined;
      };
      socket.onclose = () => this.#standInSoon();
    }, STAND_IN_RETRY_MS);
  }
}

/**
 * A browser does not say why a WebSocket failed, but a plain request to the same URL may.
 * @param {string} socketUrl
 * @returns {Promise<LinkError>}
 */
async function whyNotOpened(socketUrl) {
  const url = socketUrl.replace(/^ws/, "http");
  const ask = (/** @type {RequestMode} */ mode) => fetch(url, { mode, cache: "no-store" }).catch(() => undefined);
  // A game server lets any page read its status. Another site's answer is opaque.
  const response = (await ask("cors")) ?? (await ask("no-cors"));
  const isMixedContent = location.protocol === "https:" && /^http:\/\/(?!localhost|127\.|\[::1])/.test(url);
  if (!response) return isMixedContent ? "insecure" : "unreachable";
  if (response.status === 403) return "forbidden";
  if (response.type === "opaque" || response.ok || response.status === 404) return "no-server";
  return [429, 503].includes(response.status) ? "busy" : "unreachable";
}

/** @type {Link | undefined} */
let link;

document.addEventListener("visibilitychange", () => link?.tellVisibility());

/** @param {string | undefined} url None for a route that only the desktop has. */
export function connect(url) {
  const next = url === undefined ? undefined : new Link(url, link);
  disconnect();
  link = next;
  if (!next) post({ Link: { closed: "no-udp" } }, connect);
}

/** @param {string} message */
export const send = (message) => link?.send(message);

export function disconnect() {
  link?.close();
  link = undefined;
  withdraw(connect);
}
