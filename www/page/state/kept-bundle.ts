/** The user's own bundle, kept in IndexedDB between visits. */

const STORE = "bundles";
/** Pages that share an origin, as all files do in some browsers, each keep their own. */
const KEY = location.pathname.replace(/index\.html$/, "");

/** A bundle with the name of the file it came from. */
export interface OwnBundle {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

async function inStore<T>(
  mode: IDBTransactionMode,
  action: (store: IDBObjectStore) => IDBRequest<T>,
): Promise<T> {
  const database = await new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open("crivo", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  return new Promise<T>((resolve, reject) => {
    const transaction = database.transaction(STORE, mode);
    const request = action(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
}

/** The bundle kept on an earlier visit. None where the browser keeps nothing. */
export async function keptBundle(): Promise<OwnBundle | undefined> {
  const kept = await inStore("readonly", (store) => store.get(KEY)).catch(() => undefined);
  return typeof kept?.name === "string" && kept.bytes instanceof Uint8Array ? kept : undefined;
}

export async function keepBundle(bundle: OwnBundle): Promise<void> {
  await inStore("readwrite", (store) => store.put(bundle, KEY));
}

export async function forgetBundle(): Promise<void> {
  await inStore("readwrite", (store) => store.delete(KEY));
}
