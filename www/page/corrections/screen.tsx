/** The user's corrections: listed, removed, downloaded as a corpus and brought back from one. */

import { Button, FileButton } from "../controls/fields";
import { focusScreen, Intro, Sieve } from "../controls/layout";
import { clip, counted } from "../format";
import {
  activeCorrections,
  type Correction,
  corrections,
  removeAllCorrections,
  removeCorrection,
} from "../store/corrections";
import { clearBanners, confirmed } from "../store/messages";
import { labels, model } from "../store/model";
import { downloadCorrections, importCorrections } from "./corpus";
import { teachable, teachModel } from "./teach";

/** Only the latest are listed. The download has them all. */
const LISTED = 200;
/** How much of each text is listed. */
const SHOWN_LENGTH = 1_000;

export function CorrectionsScreen() {
  return (
    <>
      <Intro title="Correções">
        Ficam neste navegador e valem de novo sempre que o mesmo texto aparecer, sozinho ou numa
        lista.
      </Intro>
      {model.value && <Corrections />}
      <p class="hint aside">
        Uma correção vale só para o seu texto. Com “Ensinar ao modelo”, ele passa a acertar também
        os parecidos.
      </p>
    </>
  );
}

function Corrections() {
  const active = activeCorrections.value;
  // A correction made with another model waits until that model is back.
  const applied = new Set(active);
  const checksum = model.value?.classifier.info.checksum;
  const waiting = corrections.value.filter(
    (one) => !applied.has(one) && one.model !== checksum,
  ).length;
  const count = [
    active.length > 0 ? counted(active.length, "correção", "correções") : "Nenhuma correção ainda",
    active.length > LISTED && `as ${LISTED} mais recentes estão abaixo`,
    waiting > 0 && `mais ${counted(waiting, "feita")} com outro modelo`,
  ];

  async function clear(): Promise<void> {
    const others = waiting > 0 ? ", inclusive as feitas com outro modelo" : "";
    if (!(await confirmed(`Apagar todas as correções deste navegador${others}?`, "Apagar"))) return;
    removeAllCorrections();
    focusScreen();
  }

  return (
    <div class="card stack">
      <div class="row">
        <p id="corrections-count" class="grow">
          {count.filter(Boolean).join(" · ")}
        </p>
        {corrections.value.length > 0 && <Button onClick={clear}>Apagar todas</Button>}
        <FileButton
          accept=".csv,.tsv,.xlsx,.xls,.ods"
          onFiles={([file]) => {
            clearBanners();
            importCorrections(file);
          }}
        >
          Importar
        </FileButton>
        {active.length > 0 && <Button onClick={downloadCorrections}>Baixar correções</Button>}
        {teachable().length > 0 && (
          <Button look="button primary" onClick={teachModel}>
            Ensinar ao modelo
          </Button>
        )}
      </div>
      {active.length > 0 ? (
        <ul id="corrections" class="corrections">
          {active
            .slice(-LISTED)
            .reverse()
            .map((one) => (
              <Item key={one.id} correction={one} />
            ))}
        </ul>
      ) : (
        <div class="empty">
          <Sieve />
          <p>Quando o Crivo errar, use “Corrigir a resposta”, logo abaixo dela.</p>
        </div>
      )}
    </div>
  );
}

function Item({ correction }: { correction: Correction }) {
  const { text, label, documentOnly } = correction;
  return (
    <li>
      <div>
        <b>{labels.value.nameOf(label)}</b>
        {documentOnly && (
          <>
            {" "}
            <span class="tag plain">Só para um edital</span>
          </>
        )}
        <p>{clip(text, SHOWN_LENGTH)}</p>
      </div>
      <Button
        look="link"
        onClick={() => {
          removeCorrection(correction);
          focusScreen();
        }}
      >
        Remover
      </Button>
    </li>
  );
}
