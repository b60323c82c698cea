// gomoku-server on loopback, with a folder of its own.

import { SERVER, start, temporaryFolder } from "./product.js";

/** @import { Scope } from "./product.js" */

const ADDRESS = /http:\/\/127\.0\.0\.1:\d+/;

export class Server {
  url = "";
  /** @type {(port: string, more?: string[]) => ReturnType<typeof start>} */
  #serve;
  /** @type {Awaited<ReturnType<typeof start>>} */
  #process;

  /**
   * @param {Scope} scope
   * @param {string[]} [flags] More of the server's.
   */
  async listen(scope, flags = []) {
    const data = await temporaryFolder(scope);
    this.#serve = (port, more = []) => start(scope, SERVER, ["--listen", `127.0.0.1:${port}`, "--data", data, "--lang", "en", ...flags, ...more]);
    this.#process = await this.#serve("0");
    this.url = `${await this.#process.printed(ADDRESS)}/`;
    return this;
  }

  async kill() {
    await this.#process.stop("SIGKILL");
  }

  /** @param {string[]} [flags] More than it had at first. */
  async restart(flags) {
    this.#process = await this.#serve(new URL(this.url).port, flags);
    await this.#process.printed(ADDRESS);
  }
}
