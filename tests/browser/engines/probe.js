// Runs ahead of the pages' own scripts, and keeps whatever goes wrong in them.
{
  const faults = [];
  window.faults = faults;
  const failed = (event) => event.message ?? `Cannot load ${event.target.src ?? event.target.href}`;
  addEventListener("error", (event) => faults.push(failed(event)), true);
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
  console.error = (...parts) => faults.push(parts.join(" "));

  localStorage["threepigs.preferences"] ??= JSON.stringify({ speed: "instant" });

  // The page ignores a tap that comes too soon. Moving its clock on spares tests the wait.
  const now = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => now() + skipped;
  window.takeABreath = () => {
    skipped += 1000;
  };
}
