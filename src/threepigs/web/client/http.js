/** The transport to a server. */

import { Refused } from "../base/refused.js";

/** @import { Transport } from "./transport.js" */

const PATIENCE = 15_000;

/** @type {Transport["send"]} */
export async function send(method, path, { body, token, key }) {
  const raw = body instanceof Blob;
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (key) headers.set("Idempotency-Key", key);
  if (body) headers.set("Content-Type", raw ? "application/octet-stream" : "application/json");
  const [sent, signal] = [raw ? body : JSON.stringify(body), AbortSignal.timeout(PATIENCE)];
  let response;
  let text;
  try {
    response = await fetch(`/api/v1${path}`, { method, headers, body: sent, signal });
    text = await response.text();
  } catch {
    throw new Refused(0, { code: "offline" });
  }
  const name = response.headers.get("content-disposition")?.split('"')[1];
  const isJson = response.headers.get("content-type")?.includes("json") && text;
  return [response.status, name ? new File([text], name) : isJson ? JSON.parse(text) : {}];
}

/** @type {Transport["connect"]} */
export function connect(id, hello, hear, closed) {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/v1/tables/${id}/live`);
  /** @param {object} message */
  const send = (message) =>
    socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
  socket.onopen = () => send(hello);
  socket.onmessage = ({ data }) => hear(JSON.parse(data));
  socket.onclose = ({ code }) => closed(code);
  return {
    send,
    close() {
      socket.onclose = socket.onmessage = null;
      // Browsers let only one socket at a time connect to a host, so a stuck one must be closed too.
      socket.close();
    },
  };
}
