/** The model in use: the site's, or the user's own. */

import { computed, effect, signal } from "@preact/signals";
import { loadWorker, type WorkerClassifier } from "../../api/index";
import { startEngine } from "../../engine/engine";
import { assetBytes, isSingleFile, workerUrl } from "../assets";
import { codedError } from "../errors";
import { database, onWrittenElsewhere, PAGE, read, SITE_MODEL, write } from "./database";
import { Labels } from "./labels";
import { showProblem } from "./messages";

/** A model's file. */
export interface Bundle {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
  /** The user has gone back to the site's model, and keeps this one for later. */
  shelved?: true;
}

export interface Model {
  classifier: WorkerClassifier;
  bundle: Bundle;
  isOwn: boolean;
}

/** How long the host has to send the whole model before the kept copy is used. */
const PATIENCE_MS = 3_000;

/** Absent until the first model has loaded. */
export const model = signal<Model>();
/** The user's own model, whether or not it is in use. */
export const ownBundle = signal<Bundle>();
/** Why there is no model. */
export const modelFailure = signal<unknown>();
export const labels = computed(() => {
  const classifier = model.value?.classifier;
  return new Labels(classifier?.areas ?? [], classifier?.niches ?? []);
});

let engine: Uint8Array<ArrayBuffer> | undefined;
let site: Promise<Model> | undefined;
let lastTurn = 0;

/** Loads the model kept on an earlier visit, or else the site's. */
export async function loadModel(): Promise<void> {
  modelFailure.value = undefined;
  try {
    await use(openKept());
  } catch (error) {
    modelFailure.value = error;
  }
}

/** Waits for the first model, as reading a file by its labels must. Rejects if none comes. */
export function modelLoaded(): Promise<Model> {
  return new Promise((resolve, reject) => {
    effect(function () {
      if (model.value) resolve(model.value);
      else if (modelFailure.value) reject(codedError("no-model"));
      else return;
      this.dispose();
    });
  });
}

/**
 * Keeps a model as the user's own and switches to it, or to the site's if it is shelved. One that
 * does not load changes nothing.
 */
export async function chooseOwnModel(bundle: Bundle): Promise<void> {
  if (!(await use(bundle.shelved ? siteModel() : open(bundle, true)))) return;
  ownBundle.value = bundle;
  await write("bundles", (store) => [store.put(bundle, PAGE)]);
}

export async function chooseSiteModel(): Promise<void> {
  if (ownBundle.value) await chooseOwnModel({ ...ownBundle.value, shelved: true });
}

export async function forgetOwnModel(): Promise<void> {
  if (!(await use(siteModel()))) return;
  ownBundle.value = undefined;
  await write("bundles", (store) => [store.delete(PAGE)]);
}

/** The site's model, which the user's categories build on. Once opened, it stays open. */
export function siteModel(): Promise<Model> {
  site ??= openSiteModel().catch((error) => {
    site = undefined;
    throw error;
  });
  return site;
}

onWrittenElsewhere("bundles", loadModel);

/** Returns whether the model came into use: one that was asked for later may have won. */
async function use(opening: Promise<Model>): Promise<boolean> {
  const turn = ++lastTurn;
  const opened = await opening;
  const previous = model.peek();
  const won = turn === lastTurn || !previous;
  if (won) model.value = opened;
  const unused = won ? previous : opened;
  if (unused?.isOwn) await unused.classifier.dispose();
  return won;
}

async function open(bundle: Bundle | Promise<Bundle>, isOwn: boolean): Promise<Model> {
  const [file, wasm, worker] = await Promise.all([
    bundle,
    engine ?? assetBytes("engine.wasm"),
    workerUrl("engine.worker.js"),
  ]);
  const classifier = await loadWorker({ model: file.bytes, wasm, worker });
  // This thread runs the engine too, with no model, for the rules in text.ts.
  if (!engine) await startEngine(await WebAssembly.compile(wasm));
  engine = wasm;
  return { classifier, bundle: file, isOwn };
}

/** The user's model is never deleted for failing to open: the fault may be the engine's. */
async function openKept(): Promise<Model> {
  const own = await read((opened) => opened.get("bundles", PAGE));
  ownBundle.value = own;
  if (!own || own.shelved) return siteModel();
  try {
    return await open(own, true);
  } catch (error) {
    if (!String((error as { code?: string }).code).startsWith("bundle-")) throw error;
    showProblem(`O modelo “${own.name}” deixou de abrir.`, error);
    return siteModel();
  }
}

/** The host's model, or the last one that opened if the host is slow, gone or sends a bad one. */
async function openSiteModel(): Promise<Model> {
  const download = assetBytes("model.crivo").then((bytes) => ({ name: "modelo.crivo", bytes }));
  const fresh = open(download, false);
  if (isSingleFile) return fresh;
  const sound = fresh.then(keepForOffline, () => undefined);
  const kept = await read((opened) => opened.get("bundles", SITE_MODEL));
  if (!kept) return (await sound) ?? fresh;
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  if ((await Promise.race([download.catch(() => undefined), late])) && (await sound)) return fresh;
  sound.then((unused) => unused?.classifier.dispose());
  return open(kept, false);
}

async function keepForOffline(opened: Model): Promise<Model> {
  const { checksum } = opened.classifier.info;
  try {
    const store = await database;
    if ((await store.get("settings", "site model")) !== checksum) {
      await store.put("bundles", opened.bundle, SITE_MODEL);
      await store.put("settings", checksum, "site model");
    }
  } catch {
    // Where the browser keeps nothing, each visit needs the host.
  }
  return opened;
}
