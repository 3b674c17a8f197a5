/** Times every tap, in `window.taps`. It has to run before the page's own scripts. */
{
  const taps = [];
  Object.assign(window, { taps });

  let changes = 0;
  new MutationObserver((records) => {
    if (records.some(({ target }) => target.closest?.(".board"))) changes++;
  }).observe(document, { subtree: true, attributes: true, childList: true });
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...motion) {
    if (this.closest(".board")) changes++;
    return animate.apply(this, motion);
  };

  // The next frame is an answer only if the board has changed or moved in it.
  addEventListener(
    "pointerup",
    ({ timeStamp }) => {
      const [tap, before] = [{ at: timeStamp, frame: 16 }, changes];
      taps.push(tap);
      requestAnimationFrame(() => Object.assign(tap, { changed: changes > before }));
    },
    { capture: true },
  );

  // Event Timing runs from an input to the next frame on screen, and reports nothing under 16 ms.
  new PerformanceObserver((list) => {
    for (const { name, startTime, duration } of list.getEntries()) {
      const tap = name === "pointerup" && taps.find(({ at }) => Math.abs(at - startTime) < 1);
      if (tap) tap.frame = duration;
    }
  }).observe({ type: "event", durationThreshold: 16 });

  // A move is acted out once the server has stored it and sent it back.
  window.WebSocket = class extends WebSocket {
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => {
        const tap = taps.at(-1);
        if (!tap || JSON.parse(data).type !== "entry") return;
        const drawn = () => {
          tap.move ??= new Event("drawn").timeStamp - tap.at;
        };
        requestAnimationFrame(() => setTimeout(drawn));
      });
    }
  };
}
