/** How long a form may be kept waiting. After that it goes without the area. */
const PATIENCE_MS = 10_000;

const held = new WeakSet<HTMLFormElement>();
const released = new WeakSet<HTMLFormElement>();

/** Stops a submission and makes it again once `ready` settles. Repeated tries count as one. */
export async function holdSubmit(event: SubmitEvent, ready: Promise<unknown>): Promise<void> {
  const form = event.target as HTMLFormElement;
  if (released.has(form)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (held.has(form)) return;

  held.add(form);
  const outcome = await Promise.race([ready, pause(PATIENCE_MS).then(() => "late")]);
  // A form ignores a request made while its own submit event is still being dispatched.
  await pause(0);
  held.delete(form);
  // Otherwise another element of the same form may hold it in turn, for its own model.
  if (outcome === "late") released.add(form);
  form.requestSubmit(event.submitter?.isConnected ? event.submitter : null);
  released.delete(form);
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
