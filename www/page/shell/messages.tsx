/** Draws what `store/messages.ts` holds. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Dialog } from "../controls/dialog";
import { Button, Field } from "../controls/fields";
import { focusScreen } from "../controls/layout";
import { announcement, type Banner, banners, question, tasks, toasted } from "../store/messages";

export function Banners() {
  const holder = useRef<HTMLDivElement>(null);
  const last = banners.value.at(-1);
  useLayoutEffect(() => {
    holder.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }, [last]);
  return (
    <div id="problems" role="alert" ref={holder}>
      {banners.value.map((banner) => (
        <Note key={banner} banner={banner} />
      ))}
    </div>
  );
}

function Note({ banner }: { banner: Banner }) {
  const { lead, text, lines, problem, undo, choice } = banner;
  function dismiss(): void {
    banners.value = banners.value.filter((other) => other !== banner);
    focusScreen();
  }
  return (
    <div class={problem ? "note problem" : "note"}>
      <p>
        <strong>{lead}</strong> {text}
      </p>
      {undo && (
        <Button
          look="link"
          onClick={() => {
            dismiss();
            undo();
          }}
        >
          Desfazer
        </Button>
      )}
      <Button look="link" onClick={dismiss}>
        Dispensar
      </Button>
      {choice && (
        <form
          class="row"
          onSubmit={(event) => {
            event.preventDefault();
            const place = event.currentTarget.querySelector("select")?.selectedIndex ?? 0;
            dismiss();
            choice.choose(place);
          }}
        >
          <Field label={choice.label}>
            <select>
              {choice.options.map((option, place) => (
                <option key={place}>{option}</option>
              ))}
            </select>
          </Field>
          <button type="submit" class="button">
            Abrir
          </button>
        </form>
      )}
      {lines && (
        <ul>
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** Progress bars, the toast, what screen readers are told and the question being asked. */
export function Floating() {
  const asked = question.value;
  return (
    <>
      <div class="floating">
        <div id="tasks">
          {[...tasks.value].map(([key, { text, share, cancel }]) => (
            <div key={key} class="task">
              <p>{text}</p>
              <progress aria-label="Andamento" value={share} />
              <Button onClick={cancel}>Cancelar</Button>
            </div>
          ))}
        </div>
        <div role="status">{toasted.value && <p class="toast">{toasted.value}</p>}</div>
      </div>
      <p class="unseen" role="status">
        {announcement}
      </p>
      {asked && (
        <Dialog key={asked} title={asked.text} onClose={(value) => asked.answer(value === "yes")}>
          <form method="dialog" class="row end">
            <button type="submit" class="button">
              Cancelar
            </button>
            <button type="submit" value="yes" class="button primary">
              {asked.action}
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}
