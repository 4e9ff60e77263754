/** The profiles as the file that `crivo classify --profiles` reads, and back. */

import { save } from "../files/download";
import { Reader } from "../files/read";
import { counted, listed } from "../format";
import { showBanner, toast, withProgress } from "../store/messages";
import { labels, modelLoaded } from "../store/model";
import { mergeProfiles, type ProfilesFile, profiles, withSoundRange } from "../store/profiles";
import { showScreen } from "../store/route";

/** What the reader says of a file that it refuses. */
interface Refusal {
  code?: string;
  line?: number;
  entry?: number;
  profile?: string;
  field?: string;
  given?: string;
  nearest?: string;
}

const CAUSES: Record<string, (refusal: Refusal) => string> = {
  "profiles-syntax": ({ line }) => `O JSON tem um erro na linha ${line}.`,
  "profiles-shape": () => "O arquivo não traz uma lista de perfis.",
  "profiles-too-large": () => "O arquivo é grande demais para ser de perfis.",
  "profiles-newer": () => "O arquivo foi feito por uma versão mais nova do Crivo.",
  "profiles-name": () => "falta o nome.",
  "profiles-repeated": () => "há outro com o mesmo nome.",
  "profiles-field": ({ given, nearest }) => `o campo “${given}” não existe. Seria “${nearest}”?`,
  "profiles-type": ({ field }) => `o campo “${field}” não tem a forma esperada.`,
  "profiles-label": ({ given, nearest }) =>
    `o modelo não tem a área ou o ramo “${given}”. Seria “${nearest}”?`,
  "profiles-state": ({ given, nearest }) => `“${given}” não é um estado. Seria “${nearest}”?`,
  "profiles-word": ({ given }) => `“${given}” não tem letras nem números.`,
  "profiles-amount": ({ field, given }) => `“${given}”, em “${field}”, não é um valor.`,
  "profiles-range": () => "o valor mínimo passa do máximo.",
};

export function downloadProfiles(): void {
  const file: ProfilesFile = { version: 2, profiles: profiles.value.map(withSoundRange) };
  save(
    "perfis.json",
    new Blob([`${JSON.stringify(file, null, 2)}\n`], { type: "application/json" }),
  );
}

/** Whether a dropped JSON file holds profiles, and not a list of notices. */
export async function isProfilesFile(file: File): Promise<boolean> {
  return /^[^[]*"profiles"\s*:\s*\[/.test(await file.slice(0, 200).text().catch(String));
}

export function importProfiles(file: File): Promise<void> {
  const failure = `Não foi possível importar “${file.name}”.`;
  return withProgress(failure, async (task) => {
    task.describe(`Lendo ${file.name}…`);
    await modelLoaded();
    const reader = new Reader(task.signal);
    try {
      const read = await reader.readProfiles(file, labels.value.areas, labels.value.niches);
      const replaced = mergeProfiles(read.profiles);
      showScreen("areas");
      toast(`${counted(read.profiles.length, "perfil importado", "perfis importados")}.`);
      if (read.ignored.length > 0) {
        showBanner({ lead: "O Crivo não usa estes campos:", text: listed(read.ignored) });
      }
      if (replaced.length > 0) {
        showBanner({
          lead: `${counted(replaced.length, "perfil foi substituído", "perfis foram substituídos")}:`,
          text: listed(replaced.map(({ name }) => name)),
          undo: () => mergeProfiles(replaced),
        });
      }
    } catch (error) {
      const text = explainRefusal(error as Refusal);
      if (!text) throw error;
      showBanner({ lead: failure, text, problem: true });
    } finally {
      reader.close();
    }
  });
}

function explainRefusal(refusal: Refusal): string | undefined {
  const cause = CAUSES[refusal.code ?? ""]?.(refusal);
  const { entry, profile } = refusal;
  if (!cause || !entry) return cause;
  return `${profile ? `No perfil “${profile}”` : `No ${entry}º perfil`}, ${cause}`;
}
