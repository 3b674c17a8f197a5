/** Keeping the app on this device, and changing to a newer one between games. */

import { redraw } from "../app/router.js";
import { pathOf } from "../app/urls.js";

/** @type {"fetching" | "ready" | "failed" | "impossible"} */
export let readiness = "fetching";
/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** @param {typeof readiness} next */
function become(next) {
  if (readiness !== "ready") readiness = next;
  redraw();
}

export function watchReadiness() {
  const container = navigator.serviceWorker;
  if (!container) return become("impossible");
  container.ready.then(() => become("ready"));
  let hadOne = container.controller !== null;
  container.addEventListener("controllerchange", () => {
    if (hadOne) location.reload();
    hadOne = true;
  });
  addEventListener("online", fetchApp);
  // A home-screen app can go for weeks without being loaded again.
  addEventListener("visibilitychange", () => !document.hidden && registration && fetchApp());
}

/** Download the app, or a newer one if there is one. */
export async function fetchApp() {
  if (!navigator.serviceWorker) return;
  try {
    registration = await navigator.serviceWorker.register("service-worker.js");
    if (registration.active) await registration.update();
  } catch (error) {
    return become(error instanceof TypeError ? "failed" : "impossible");
  }
  const { installing } = registration;
  if (installing) {
    become("fetching");
    installing.onstatechange = () =>
      installing.state === "redundant" ? become("failed") : updateIfIdle();
  }
  updateIfIdle();
}

/** Only on the first page, with nothing open over it. */
export function updateIfIdle() {
  if (pathOf() === "/" && !document.querySelector("dialog[open]"))
    registration?.waiting?.postMessage("take over");
}
