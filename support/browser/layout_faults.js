/** What is wrong with the layout of the page as it stands: nothing, it is hoped. */
() => {
  const faults = [];
  const name = (it) => it.dataset.id ?? (it.ariaLabel || it.getAttribute("class") || it.tagName);
  const shown = (selector, within = document) =>
    [...within.querySelectorAll(selector)].filter((it) =>
      it.checkVisibility({ visibilityProperty: true }),
    );
  const box = (it) => it.getBoundingClientRect();
  const underTheHand = (x, y) => {
    // Listing everything at a point is far slower than finding what is on top.
    const first = document.elementFromPoint(x, y);
    if (!first?.closest(".hand")) return first;
    return document.elementsFromPoint(x, y).find((it) => !it.closest(".hand"));
  };
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const atTable = top === document && document.querySelector(".table");
  const page = document.documentElement;

  if (page.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (atTable && page.scrollHeight > innerHeight) faults.push("the table scrolls");

  // The least size of a button, and of a piece that can be played, for this size of window.
  const [short, long] = [Math.min(innerWidth, innerHeight), Math.max(innerWidth, innerHeight)];
  const [button, piece] = long < 520 ? [36, 24] : short < 360 || long < 640 ? [44, 36] : [48, 48];

  for (const control of shown("button, a[href], input, summary", top)) {
    const { x, y, width, height, right, bottom } = box(control);
    const onBoard = control.closest(".board");
    const scenery = onBoard && control.ariaDisabled === "true";
    if (!scenery && Math.min(width, height) < (onBoard ? piece : button) - 0.5)
      faults.push(`${name(control)} is ${Math.round(width)} by ${Math.round(height)}`);
    const canBeScrolledTo = control.closest(".scroller");
    if (!canBeScrolledTo && (x < 0 || right > innerWidth + 0.5))
      faults.push(`${name(control)} is off the side`);
    if (!atTable) continue;
    if (y < 0 || bottom > innerHeight + 0.5) faults.push(`${name(control)} is off the screen`);
    // Points well inside even a circle or a hexagon.
    for (const [across, down] of [
      [0.5, 0.5],
      [0.25, 0.25],
      [0.75, 0.25],
      [0.25, 0.75],
      [0.75, 0.75],
    ]) {
      const found = underTheHand(x + width * across, y + height * down);
      if (!control.contains(found))
        faults.push(`${name(control)} is under ${found && name(found)}`);
    }
  }

  const parts = shown(
    ".table > :not(.unseen, .board, .hand), .board > :not(.confetti), .lobby > *",
  );
  for (const [n, one] of parts.entries()) {
    const a = box(one);
    if (a.x < 0 || a.y < 0 || a.right > innerWidth + 0.5 || a.bottom > innerHeight + 0.5)
      faults.push(`${name(one)} is out of sight`);
    for (const other of parts.slice(n + 1).filter((it) => !one.contains(it))) {
      const b = box(other);
      const across = Math.min(a.right, b.right) - Math.max(a.x, b.x);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.y, b.y);
      if (across > 1 && down > 1) faults.push(`${name(one)} overlaps ${name(other)}`);
    }
  }

  for (const holder of shown(
    `.caption, .button:not(.round), .kind-card, .villages, .side, .podium > div, .plate, .inventory,
     .commands, .one-of label, .lobby .card, .seat-row, .seat-card, .ways .code`,
  )) {
    const { x, y, right, bottom } = box(holder);
    for (const inner of shown(":scope > :not(input, .unseen, .pin)", holder).map(box)) {
      const spill = Math.max(x - inner.x, y - inner.y, inner.right - right, inner.bottom - bottom);
      if (spill > 1) faults.push(`${name(holder)} spills by ${Math.round(spill)}`);
    }
  }

  for (const command of atTable ? shown(".commands > .button") : []) {
    if (!shown(".icon", command).length) faults.push(`${name(command)} has no picture`);
  }
  for (const hand of atTable ? shown(".hand") : []) {
    const { x, y, right, bottom } = box(hand);
    if (Math.min(x, y, innerWidth - right, innerHeight - bottom) < -4)
      faults.push("the hand is out of sight");
  }
  for (const number of shown(".steps")) {
    if (Number.parseFloat(getComputedStyle(number).fontSize) < 14) faults.push("steps are small");
  }
  return [...new Set(faults)];
};
