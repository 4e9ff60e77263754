import { Button } from "../controls/fields";
import { focusScreen } from "../controls/layout";
import { save } from "../files/download";
import { clip, counted, formatInteger } from "../format";
import { categories, removeExample } from "../store/categories";
import { ownBundle } from "../store/model";
import type { Report } from "../training/trainer";
import {
  conflicts,
  isTraining,
  lastTraining,
  MODEL_NAME,
  obstacle,
  trainCategories,
} from "./train";

const SHOWN_CONFLICTS = 5;
const SHOWN_CONFUSIONS = 5;
/** With fewer examples tested, one more mistake moves the figure by several points. */
const FEW_ROWS = 40;

/** The button that trains, what stands in its way, and how the last training went. */
export function Training() {
  const last = lastTraining.value;
  const trained = ownBundle.value?.name === MODEL_NAME ? ownBundle.value : undefined;
  return (
    <section class="card stack" aria-label="Treino">
      <h2>Treino</h2>
      <div class="stack" role="status">
        {obstacle.value && <p>{obstacle.value}</p>}
        {last &&
          (last.report ? (
            <Outcome {...last.report} />
          ) : (
            <p>
              O modelo está pronto, mas há poucos exemplos para medir o acerto. Uns dez de cada
              categoria já ajudam.
            </p>
          ))}
        {!last && !obstacle.value && (
          <p>Com dez exemplos de cada categoria o modelo já serve; com trinta, erra bem menos.</p>
        )}
      </div>
      {last && last.categories !== categories.value && (
        <p class="hint">As categorias mudaram depois desse treino.</p>
      )}
      {conflicts.value.length > 0 && <Conflicts />}
      <div class="row">
        <Button
          look="button primary"
          disabled={!!obstacle.value}
          aria-disabled={isTraining.value}
          onClick={() => isTraining.value || trainCategories()}
        >
          {trained ? "Treinar de novo" : "Treinar e usar"}
        </Button>
        {trained && (
          <Button onClick={() => save(MODEL_NAME, new Blob([trained.bytes]))}>
            Baixar o modelo
          </Button>
        )}
      </div>
    </section>
  );
}

function Outcome({ rows, accuracy, confused }: Report) {
  return (
    <>
      <p class="accuracy">
        Acerta cerca de {Math.min(99, Math.round(accuracy * 100))} em cada 100.
      </p>
      <p class="hint">
        Medido em {counted(rows, "exemplo")}, cada um com um modelo que não o tinha visto.
        {rows < FEW_ROWS && " São poucos, e o número pode variar bastante."}
      </p>
      {confused.length > 0 && (
        <div>
          <p>O que ele confunde, e onde mais exemplos ajudam:</p>
          <ul class="confusions">
            {confused.slice(0, SHOWN_CONFUSIONS).map(({ label, takenFor, count }) => (
              <li key={`${label}\n${takenFor}`}>
                {formatInteger(count)} de <b>{label}</b> {count > 1 ? "foram" : "foi"} para{" "}
                <b>{takenFor}</b>
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}

function Conflicts() {
  const all = conflicts.value;
  return (
    <div class="conflicts">
      <p>
        <strong>
          {counted(all.length, "texto está", "textos estão")} em mais de uma categoria
        </strong>
        , e por isso fora do treino.
      </p>
      <ul>
        {all.slice(0, SHOWN_CONFLICTS).map(({ text, names }) => (
          <li key={text}>
            <p>{clip(text, 200)}</p>
            <div class="row">
              {names.map((name) => (
                <Button
                  key={name}
                  look="chip"
                  onClick={() => {
                    removeExample(text, (other) => other !== name);
                    focusScreen();
                  }}
                >
                  Deixar só em {name}
                </Button>
              ))}
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}
