/** Corrections as the corpus that `crivo train` reads, and back. */

import { download } from "../files/download";
import { Reader } from "../files/read";
import { counted, listed, oneLine } from "../format";
import { mentionNotes } from "../shell/read-all";
import { activeCorrections, addCorrections } from "../store/corrections";
import { showBanner, toast, withProgress, withWriting } from "../store/messages";
import { labels, modelLoaded } from "../store/model";
import { teachable } from "./teach";

export function downloadCorrections(): Promise<void> {
  const taught = teachable();
  const left = activeCorrections.value.length - taught.length;
  if (left > 0) {
    showBanner({
      lead: `${counted(left, "correção ficou", "correções ficaram")} de fora.`,
      text: "Um objeto que não diz o que se compra nada ensina. A cópia de segurança, em Sobre, guarda todas.",
    });
  }
  const rows = taught.map(({ text, label }) => [text, label]);
  const sheet = { name: "Correções", columns: ["text", "area"], rows };
  return withWriting((signal) => download("correcoes", "csv", [sheet], signal));
}

export function importCorrections(file: File): Promise<void> {
  return withProgress(`Não foi possível importar “${file.name}”.`, async (task) => {
    task.describe(`Lendo ${file.name}…`);
    await modelLoaded();
    const reader = new Reader(task.signal);
    const known = labels.value.all.map(({ id, name }) => ({ id, name }));
    const { examples, notes } = await reader.readCorpus(file, known).finally(() => reader.close());
    mentionNotes(notes);

    const usable = examples.filter((example) => example.known);
    const replaced = await addCorrections(
      usable.map(({ text, label }) => ({ text: oneLine(text), label })),
    );
    toast(`${counted(usable.length, "correção importada", "correções importadas")}.`);
    if (replaced.length > 0) {
      showBanner({
        lead: `${counted(replaced.length, "correção sua foi substituída", "correções suas foram substituídas")}.`,
        text: `O arquivo dá outra área a: ${listed(replaced.map(({ text }) => text))}`,
        undo: () => addCorrections(replaced),
      });
    }
    const unknown = examples.filter((example) => !example.known);
    if (unknown.length > 0) {
      const names = [...new Set(unknown.map(({ label }) => label || "(em branco)"))];
      showBanner({
        lead: `${counted(unknown.length, "linha ficou", "linhas ficaram")} de fora.`,
        text: `O modelo em uso não tem estas áreas: ${listed(names)}`,
      });
    }
  });
}
