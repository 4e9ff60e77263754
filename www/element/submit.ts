// Keeps a form waiting while the answer that it should carry is on its way.

/** How long a form may be kept waiting. After that it goes without an area, or is refused. */
const PATIENCE_MS = 10_000;

/** What the gate needs to know of its element. */
interface Control extends HTMLElement {
  readonly form: HTMLFormElement | null;
  readonly validity: ValidityState;
  refresh(): Promise<unknown>;
}

/** Whether the element's value is final, still to come, or lacking after a failure. */
export type Readiness = "ready" | "pending" | "failed";

const held = new WeakMap<HTMLFormElement, AbortController>();
/** The forms being sent again at this moment, and whether their patience has run out. */
const resent = new WeakMap<HTMLFormElement, { late: boolean }>();

/** `catchUp` brings the element up to date with its text, and says how it then stands. */
export function gateSubmit(control: Control, catchUp: () => Readiness, signal: AbortSignal): void {
  const on = <E extends Event>(type: string, listener: (event: E, form: HTMLFormElement) => void) =>
    control
      .getRootNode()
      .addEventListener(type, (event) => control.form && listener(event as E, control.form), {
        capture: true,
        signal,
      });
  const mustWait = (form: HTMLFormElement) => {
    const readiness = catchUp();
    const again = resent.get(form);
    return readiness === "pending" ? !again?.late : readiness === "failed" && !again;
  };

  // An invalid event does not say which button was pressed.
  let pressed: HTMLButtonElement | null = null;
  on("click", ({ target }, form) => {
    const button = (target as Element).closest?.<HTMLButtonElement>("button, input");
    if (button?.form !== form || !["submit", "image"].includes(button.type)) return;
    pressed = button;
    setTimeout(() => {
      pressed = null;
    });
  });

  on<SubmitEvent>("submit", (event, form) => {
    if (event.target !== form || probing || control.matches(":disabled")) return;
    const wasValid = control.validity.valid;
    // If catching up made it invalid, sending again has the browser say so.
    if (!mustWait(form) && (control.validity.valid || !wasValid)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    void hold(form, event.submitter, control.refresh());
  });

  // A required element is invalid until it has an answer, so its form never gets to `submit`.
  on("invalid", (event, form) => {
    if (event.target !== control || probing) return;
    if (!mustWait(form) && !control.validity.valid) return;
    const others = [...form.elements].filter(({ localName }) => localName !== control.localName);
    if (others.some((other) => other.matches(":invalid:not(fieldset)")) || !isSending(form)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    void hold(form, pressed, control.refresh());
  });
}

/** Drops a submission that is being held. */
export function cancelSubmit(form: HTMLFormElement): void {
  held.get(form)?.abort();
  held.delete(form);
}

/** Sends the form again once `ready` settles. Repeated tries count as one. */
async function hold(form: HTMLFormElement, submitter: HTMLElement | null, ready: Promise<unknown>) {
  if (held.has(form)) return;
  const holding = new AbortController();
  held.set(form, holding);
  const late = await Promise.race([ready.then(() => false), pause(PATIENCE_MS).then(() => true)]);
  // A form ignores a request made while its own submit event is still being dispatched.
  await pause(0);
  if (holding.signal.aborted) return;
  held.delete(form);
  resent.set(form, { late });
  if (form.isConnected) form.requestSubmit(submitter?.isConnected ? submitter : null);
  resent.delete(form);
}

let probing = false;

/**
 * Whether the form is validated in order to be sent, and not by `checkValidity()`. HTML has a form
 * ignore a request to send only in the first case, so this makes one and swallows what it fires.
 */
function isSending(form: HTMLFormElement): boolean {
  let ignored = true;
  const swallow = (event: Event) => {
    ignored = false;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const probe = new AbortController();
  const top = form.getRootNode() === document ? window : form.getRootNode();
  for (const type of ["invalid", "submit"]) {
    top.addEventListener(type, swallow, { capture: true, signal: probe.signal });
  }
  probing = true;
  form.requestSubmit();
  probing = false;
  probe.abort();
  return ignored;
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
