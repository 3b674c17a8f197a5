/** How requests and sockets reach the API: at a server, or in this browser's own worker. */

/** @typedef {{body?: Blob | object, token?: string | null, key?: string}} Extras */

/**
 * @typedef {object} Line An open socket.
 * @property {(message: object) => void} send Lost unless it is open.
 * @property {() => void} close Nothing more is heard.
 */

/**
 * @typedef {object} Transport
 * @property {(method: string, path: string, extras: Extras) => Promise<[status: number, body: any]>} send
 *   The body is JSON's value, or a `File`. With no answer it throws `Refused`.
 * @property {(id: string, hello: {token?: string, since?: number}, hear: (message: any) => void,
 *   closed: (code: number, forGood?: import("../base/refused.js").Refused) => void) => Line} connect
 */

/** @type {Transport} */
export let transport;

/** @param {Transport} chosen */
export function useTransport(chosen) {
  transport = chosen;
}
