/** The model in use and the page's limits. */

import { percent } from "../../parts/wording";
import { assetBytes } from "../assets";
import { save } from "../files/download";
import { formatInteger } from "../format";
import { LIMITS } from "../limits";
import { byId, definitions } from "../shell/controls";
import { showProblem, toast } from "../shell/messages";
import type { App } from "../state/app";

function showFacts(id: string, facts: Record<string, string>): void {
  byId(id).replaceChildren(...definitions(Object.entries(facts)));
}

export function startAboutView({ model }: App): void {
  showFacts("limits", {
    Texto: `${formatInteger(LIMITS.text)} de caracteres por edital`,
    Arquivo: `${LIMITS.fileBytes / 1e6} MB cada, ${LIMITS.files} de uma vez`,
    Lista: `${formatInteger(LIMITS.rows)} linhas; se colada, ${LIMITS.pastedCells / 1e6} milhões de caracteres`,
    PDF: `São lidas as primeiras ${formatInteger(LIMITS.pdfPages)} páginas`,
  });
  model.subscribe(() => {
    const { classifier, own } = model;
    if (!classifier) return;
    showFacts("model-facts", {
      Modelo: own?.name ?? "O padrão desta página",
      Áreas: formatInteger(classifier.areas.length),
      "Pede revisão": `Com confiança abaixo de ${percent(classifier.info.threshold)}`,
      Identificação: `${classifier.info.checksum} (${classifier.info.algorithm})`,
    });
    byId("own-model").hidden = !own;
    byId("own-model-name").textContent = own?.name ?? "";
  });
  byId("model-download").addEventListener("click", async () => {
    try {
      save("modelo.crivo", new Blob([model.own?.bytes ?? (await assetBytes("model.crivo"))]));
    } catch (error) {
      showProblem("Não foi possível baixar o modelo.", error);
    }
  });
  byId("default-model").addEventListener("click", () =>
    model.useDefault().then(
      () => toast("Modelo padrão em uso."),
      (error) => showProblem("Não foi possível voltar ao modelo padrão.", error),
    ),
  );
}
