/** Brings into the database what release 0.1 kept: two localStorage values and a model. */

import { type IDBPDatabase, openDB } from "idb";
import { PAGE, PROFILES, type Schema } from "./database";
import { blankProfile, type Profile } from "./profiles";

export async function migrate(database: IDBPDatabase<Schema>): Promise<void> {
  await Promise.allSettled([
    migrateProfiles(database),
    migrateCorrections(database),
    migrateModel(database),
  ]);
}

/** The values stay where they are, since other sites on the host shared them. */
function storedValue(key: string) {
  const { version, data } = JSON.parse(localStorage.getItem(key) ?? "{}");
  return version === 1 ? data : undefined;
}

async function migrateProfiles(database: IDBPDatabase<Schema>): Promise<void> {
  const stored = storedValue("crivo.profiles");
  if (!Array.isArray(stored?.profiles)) return;
  const transaction = database.transaction(["profiles", "settings"], "readwrite");
  const [profiles, settings] = [
    transaction.objectStore("profiles"),
    transaction.objectStore("settings"),
  ];
  if (await settings.get("migrated profiles")) return;
  const all: Profile[] = (await profiles.get(PROFILES))?.profiles ?? [];
  for (const old of stored.profiles) {
    const isSound = typeof old?.name === "string" && Array.isArray(old.areas);
    if (!isSound || all.some(({ name }) => name === old.name)) continue;
    const areas = old.areas.filter((area: unknown) => typeof area === "string");
    all.push({ ...blankProfile(old.name), areas });
  }
  await Promise.all([
    profiles.put({ version: 2, profiles: all }, PROFILES),
    settings.put(String(stored.profiles[stored.active]?.name ?? ""), "active profile"),
    settings.put("yes", "migrated profiles"),
    transaction.done,
  ]);
}

async function migrateCorrections(database: IDBPDatabase<Schema>): Promise<void> {
  const stored = storedValue("crivo.corrections");
  if (!Array.isArray(stored)) return;
  const transaction = database.transaction(["corrections", "settings"], "readwrite");
  const settings = transaction.objectStore("settings");
  if (await settings.get("migrated corrections")) return;
  await Promise.all([
    ...stored
      .filter((old) => typeof old?.text === "string" && typeof old.area === "string")
      .map(({ text, area }, id) =>
        transaction.objectStore("corrections").put({ id, text, label: area }),
      ),
    settings.put("yes", "migrated corrections"),
    transaction.done,
  ]);
}

async function migrateModel(database: IDBPDatabase<Schema>): Promise<void> {
  const old = await openDB("crivo", 1, { upgrade: (made) => made.createObjectStore("bundles") });
  try {
    const kept = await old.get("bundles", PAGE);
    if (typeof kept?.name !== "string" || !(kept.bytes instanceof Uint8Array)) return;
    await database.put("bundles", { name: kept.name, bytes: kept.bytes }, PAGE);
    await old.delete("bundles", PAGE);
  } finally {
    old.close();
  }
}
