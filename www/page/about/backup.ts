/** Saving and restoring the backup file, with what the user is told of it. */

import { save } from "../files/download";
import { counted } from "../format";
import { type Backup, readBackup, restoreBackup, writeBackup } from "../store/backup";
import { showBanner, toast, withProgress } from "../store/messages";
import { modelLoaded } from "../store/model";

export function downloadBackup(): void {
  // Sweden writes dates as ISO does, and this is the user's day rather than Greenwich's.
  save(`crivo-copia-${new Date().toLocaleDateString("sv")}.json`, writeBackup());
}

export function importBackup(file: File): Promise<void> {
  return withProgress(`Não foi possível restaurar “${file.name}”.`, async (task) => {
    task.describe(`Lendo ${file.name}…`);
    const backup = await readBackup(file);
    await modelLoaded();
    task.signal.throwIfAborted();
    const replaced = await restoreBackup(backup);
    toast(`Cópia restaurada: ${contentsOf(backup)}.`);
    if (!contentsOf(replaced)) return;
    showBanner({
      lead: "A cópia substituiu o que havia neste navegador:",
      text: `${contentsOf(replaced)}.`,
      undo: () => restoreBackup(replaced),
    });
  });
}

function contentsOf({ profiles, corrections, categories, model }: Backup): string {
  const parts = [
    profiles.length > 0 && counted(profiles.length, "perfil", "perfis"),
    corrections.length > 0 && counted(corrections.length, "correção", "correções"),
    categories.length > 0 && counted(categories.length, "categoria"),
    model && `o modelo “${model.name}”`,
  ];
  return new Intl.ListFormat("pt-BR").format(parts.filter((part) => typeof part === "string"));
}
