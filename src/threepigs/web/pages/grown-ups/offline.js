/** Keeping the app on this device, and changing to a newer one between games. */

import { Store } from "../../base/store.js";
import { pathOf } from "../../base/urls.js";

/** @typedef {"fetching" | "ready" | "failed" | "impossible"} Readiness */

const app = new Store({ readiness: /** @type {Readiness} */ ("fetching") });
/** @type {ServiceWorkerRegistration | undefined} */
let registration;

export const readiness = () => app.now.readiness;

/** @param {Readiness} next */
function become(next) {
  if (next !== readiness()) app.set({ readiness: next });
}

/** Having a service worker proves nothing, since its caches can be cleared. So it is asked. */
export async function checkReadiness() {
  const found = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  if (found?.active) found.active.postMessage("report");
  else if (readiness() === "ready") become("failed");
}

/**
 * How a download is going, which matters only until there is a version to play with.
 * @param {Readiness} next
 */
function downloading(next) {
  if (!registration?.active) become(next);
}

export function watchReadiness() {
  const container = navigator.serviceWorker;
  if (!container) return become("impossible");
  container.onmessage = ({ data }) => become(data);
  container.ready.then(checkReadiness);
  let hadOne = container.controller !== null;
  container.addEventListener("controllerchange", () => {
    if (hadOne) location.reload();
    else checkReadiness();
    hadOne = true;
  });
  addEventListener("online", fetchApp);
  // A home-screen app can go for weeks without being loaded again.
  addEventListener("visibilitychange", () => !document.hidden && registration && fetchApp());
}

/** Download the app, or a newer one if there is one. */
export async function fetchApp() {
  if (!navigator.serviceWorker) return;
  checkReadiness();
  try {
    registration = await navigator.serviceWorker.register("service-worker.js");
    if (registration.active) await registration.update();
  } catch (error) {
    return downloading(error instanceof TypeError ? "failed" : "impossible");
  }
  const { installing } = registration;
  if (installing) {
    downloading("fetching");
    installing.onstatechange = () =>
      installing.state === "redundant" ? downloading("failed") : updateIfIdle();
  }
  updateIfIdle();
}

/** Only on the first page or the grown-ups', with nothing open over it. */
export function updateIfIdle() {
  if (["/", "/grown-ups"].includes(pathOf()) && !document.querySelector("dialog[open]"))
    registration?.waiting?.postMessage("take over");
}
