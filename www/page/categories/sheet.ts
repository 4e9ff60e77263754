/** The examples as the corpus that `crivo train` reads, and back. */

import { codedError } from "../errors";
import { download } from "../files/download";
import { Reader } from "../files/read";
import { counted } from "../format";
import { LIMITS } from "../limits";
import { mentionNotes } from "../shell/read-all";
import { categories, mergeCategories } from "../store/categories";
import { showBanner, toast, withProgress, withWriting } from "../store/messages";
import { modelLoaded } from "../store/model";

export function downloadExamples(): Promise<void> {
  const rows = categories.value.flatMap(({ name, examples }) =>
    examples.map((text) => [text, name]),
  );
  const sheet = { name: "Exemplos", columns: ["text", "label"], rows };
  return withWriting((signal) => download("exemplos", "csv", [sheet], signal));
}

export function importExamples(file: File): Promise<void> {
  return withProgress(`Não foi possível importar “${file.name}”.`, async (task) => {
    task.describe(`Lendo ${file.name}…`);
    await modelLoaded();
    const reader = new Reader(task.signal);
    const { examples, notes } = await reader.readCorpus(file, []).finally(() => reader.close());
    const byLabel = new Map<string, string[]>();
    for (const { text, label } of examples) {
      byLabel.get(label)?.push(text) ?? byLabel.set(label, [text]);
    }
    const unlabelled = byLabel.get("")?.length ?? 0;
    byLabel.delete("");
    if (byLabel.size > LIMITS.categories) throw codedError("too-many-categories");
    mentionNotes(notes);
    await mergeCategories([...byLabel].map(([name, texts]) => ({ name, examples: texts })));
    toast(`${counted(examples.length - unlabelled, "exemplo importado", "exemplos importados")}.`);
    if (unlabelled > 0) {
      showBanner({
        lead: `${counted(unlabelled, "linha sem categoria ficou", "linhas sem categoria ficaram")} de fora.`,
      });
    }
  });
}
