/** Calls both ways between a page and its worker. */

/**
 * @param {Pick<Worker, "postMessage" | "onmessage">} port
 * @param {Record<string, (...given: any[]) => unknown>} handlers What the other end may call.
 * @returns {(name: string, ...given: unknown[]) => Promise<any>} Fails with the text of an error.
 */
export function callsOver(port, handlers) {
  /** @type {Map<number, Record<"done" | "fail", (value: unknown) => void>>} */
  const waiting = new Map();
  let calls = 0;
  port.onmessage = async ({ data: [number, name, value] }) => {
    if (name === "done" || name === "fail") {
      waiting.get(number)?.[/** @type {"done" | "fail"} */ (name)](value);
      waiting.delete(number);
      return;
    }
    try {
      port.postMessage([number, "done", await handlers[name](...value)]);
    } catch (error) {
      port.postMessage([number, "fail", String(error)]);
    }
  };
  return (name, ...given) =>
    new Promise((done, fail) => {
      waiting.set(++calls, { done, fail });
      port.postMessage([calls, name, given]);
    });
}
