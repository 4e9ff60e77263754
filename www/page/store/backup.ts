/** One file that holds all of the user's data, to keep or to take to another browser. */

import { fromBase64, toBase64 } from "../base64";
import { codedError } from "../errors";
import { changeMark, type Mark, marks } from "../tenders/marks";
import { type Category, categories, mergeCategories } from "./categories";
import { addCorrections, corrections, type NewCorrection } from "./corrections";
import { type Bundle, chooseOwnModel, ownBundle } from "./model";
import { mergeProfiles, type Profile, profiles } from "./profiles";

const FORMAT = "crivo-backup";
const VERSION = 1;

interface BackupFile {
  format: typeof FORMAT;
  version: number;
  profiles: Profile[];
  corrections: NewCorrection[];
  categories: Category[];
  /** The tenders that are saved or dismissed. */
  marks?: Mark[];
  model?: { name: string; base64: string; shelved?: true };
}

export interface Backup
  extends Pick<BackupFile, "profiles" | "corrections" | "categories" | "marks"> {
  model?: Bundle;
}

export function writeBackup(): Blob {
  const own = ownBundle.value;
  const file: BackupFile = {
    format: FORMAT,
    version: VERSION,
    profiles: profiles.value,
    corrections: corrections.value.map(({ id: _, ...correction }) => correction),
    categories: categories.value,
    marks: [...marks.value.values()].filter(({ state }) => state),
    model: own && { name: own.name, shelved: own.shelved, base64: toBase64(own.bytes) },
  };
  return new Blob([JSON.stringify(file, null, 1)], { type: "application/json" });
}

export async function isBackup(file: File): Promise<boolean> {
  const opening = await file.slice(0, 100).text().catch(String);
  return opening.includes(`"${FORMAT}"`);
}

/** Checks the whole file, so that a damaged one changes nothing. */
export async function readBackup(file: File): Promise<Backup> {
  if (!(await isBackup(file))) throw codedError("not-backup");
  const text = await file.text();
  let version = VERSION;
  try {
    const backup: BackupFile = JSON.parse(text);
    version = backup.version;
    const { model } = backup;
    if (
      version === VERSION &&
      backup.profiles.every(isProfile) &&
      (backup.marks ?? []).every(({ id, noted }) => areStrings([id, noted?.deadline ?? ""])) &&
      backup.corrections.every(({ text, label }) => areStrings([text, label])) &&
      backup.categories.every(({ name, niches, examples }) =>
        [[name], niches, examples].every(areStrings),
      )
    ) {
      return {
        ...backup,
        model: model && {
          name: `${model.name}`,
          shelved: model.shelved,
          bytes: fromBase64(model.base64),
        },
      };
    }
  } catch {
    // Whatever broke, the file is damaged.
  }
  throw codedError(version > VERSION ? "backup-newer" : "backup-damaged");
}

/** Adds a backup to what the browser holds. Returns what it took the place of. */
export async function restoreBackup(backup: Backup): Promise<Backup> {
  const before = ownBundle.value;
  if (backup.model) await chooseOwnModel(backup.model);
  await mergeCategories(backup.categories);
  for (const mark of backup.marks ?? []) {
    if (!marks.value.get(mark.id)?.state) changeMark(mark.id, mark);
  }
  const after = ownBundle.value?.bytes;
  const isKept = before?.bytes.every((byte, place) => byte === after?.[place]);
  return {
    profiles: mergeProfiles(backup.profiles),
    corrections: await addCorrections(backup.corrections),
    categories: [],
    model: isKept ? undefined : before,
  };
}

function areStrings(values: unknown): boolean {
  return Array.isArray(values) && values.every((value) => typeof value === "string");
}

function isProfile(profile: Profile): boolean {
  const { name, areas, niches, words, without, states, min_value, max_value } = profile;
  return (
    [[name], areas, niches, words, without, states].every(areStrings) &&
    [min_value, max_value].every((value) => value === null || typeof value === "number")
  );
}
