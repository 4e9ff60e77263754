/** Labelling the open list's rows that the trained model is least sure of, where it learns most. */

import { useSignal } from "@preact/signals";
import type { WorkerClassifier } from "../../api/index";
import { Button } from "../controls/fields";
import { useLatest } from "../controls/use-latest";
import { clip, counted, oneLine } from "../format";
import { shownTexts } from "../list/open";
import { explain } from "../shell/explain";
import {
  categories,
  exampleKey,
  examplesByKey,
  mergeCategories,
  removeExample,
} from "../store/categories";
import { model } from "../store/model";
import { MODEL_NAME, trainCategories } from "./train";

/** Rows looked at, spread over the list, and how many of them are offered. */
const SAMPLED = 5_000;
const OFFERED = 200;
const SHOWN_LENGTH = 400;

async function leastSure(classifier: WorkerClassifier, texts: string[]): Promise<string[]> {
  const step = Math.ceil(texts.length / SAMPLED);
  const sample = texts.filter((_, place) => place % step === 0).map((text) => ({ text }));
  const results = await classifier.classifyMany(sample, { top: 1 });
  const doubts = results
    .sort((a, b) => a.confidence - b.confidence)
    .map(({ objeto }) => oneLine(objeto.text));
  const known = examplesByKey.value;
  return [...new Set(doubts)]
    .filter((text) => text && !known.has(exampleKey(text)))
    .slice(0, OFFERED);
}

export function Labelling() {
  const { classifier, bundle } = model.value ?? {};
  if (!classifier || bundle?.name !== MODEL_NAME) return null;
  return (
    <section class="card stack" aria-label="Dúvidas do modelo">
      <h2>Dúvidas do modelo</h2>
      {shownTexts.value.length > 0 ? (
        <Doubts key={classifier} classifier={classifier} />
      ) : (
        <p>
          Abra uma <a href="#lista">lista</a> e volte aqui: os editais de que ele tem menos certeza
          são os melhores exemplos.
        </p>
      )}
    </section>
  );
}

function Doubts({ classifier }: { classifier: WorkerClassifier }) {
  const { value: doubts, failure } = useLatest(() => leastSure(classifier, shownTexts.peek()), []);
  const place = useSignal(0);
  if (!doubts) return <p>{failure ? explain(failure) : "Procurando…"}</p>;
  const text = doubts[place.value];
  const names = categories.value.map(({ name }) => name);
  const labelled = doubts
    .slice(0, place.value)
    .filter((one) => examplesByKey.value.has(exampleKey(one))).length;

  function next(name?: string): void {
    if (text === undefined) return;
    if (name) mergeCategories([{ name, examples: [text] }]);
    place.value++;
  }
  function back(): void {
    const previous = doubts?.[place.value - 1];
    if (previous === undefined) return;
    removeExample(previous, () => true);
    place.value--;
  }
  function press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const name = /^[1-9]$/.test(event.key) ? names[Number(event.key) - 1] : undefined;
    if (name || event.key === "ArrowRight") next(name);
    else if (event.key === "ArrowLeft") back();
    else return;
    event.preventDefault();
  }

  return (
    <fieldset class="stack doubts" onKeyDown={press}>
      <legend class="hint">
        De que categoria é? Depois do primeiro clique, valem as teclas 1 a 9, → e ←.
      </legend>
      <blockquote aria-live="polite">
        {text === undefined ? "Não há mais dúvidas nesta lista." : clip(text, SHOWN_LENGTH)}
      </blockquote>
      <div class="row">
        {names.map((name, number) => (
          <Button key={name} onClick={() => next(name)}>
            {number < 9 && <kbd>{number + 1}</kbd>} {name}
          </Button>
        ))}
      </div>
      <div class="row">
        <Button look="link" onClick={back}>
          Voltar
        </Button>
        <Button look="link" onClick={() => next()}>
          Pular
        </Button>
        <span class="grow" />
        {labelled > 0 && (
          <Button look="button primary" onClick={trainCategories}>
            Treinar com mais {counted(labelled, "exemplo")}
          </Button>
        )}
      </div>
    </fieldset>
  );
}
