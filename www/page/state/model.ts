import { type Area, loadWorker, type WorkerClassifier } from "../../api/index";
import { assetSource, workerUrl } from "../assets";
import { codedError } from "../errors";
import { compareNames } from "../format";
import { LIMITS } from "../limits";
import { forgetBundle, keepBundle, keptBundle, type OwnBundle } from "./kept-bundle";
import { Observable } from "./observable";

/** The model in use: the site's, or a bundle that the user dropped. */
export class Model extends Observable {
  /** Absent until the first model has loaded. */
  classifier: WorkerClassifier | undefined;
  /** The user's bundle, while one is in use. */
  own: OwnBundle | undefined;
  #areas = new Map<string, Area>();
  #lastLoad = 0;

  /** Loads the bundle kept on an earlier visit, or else the site's. */
  async start(onKeptFailed: (name: string, error: unknown) => void): Promise<void> {
    const kept = await keptBundle();
    if (!kept) return this.#load(undefined);
    try {
      await this.#load(kept);
    } catch (error) {
      await this.useDefault();
      onKeptFailed(kept.name, error);
    }
  }

  /** Switches to the user's bundle. One that does not load leaves the present model in use. */
  async useOwn(file: File): Promise<void> {
    if (file.size > LIMITS.fileBytes) throw codedError("file-too-large");
    const bundle = { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
    await this.#load(bundle);
    await keepBundle(bundle).catch(() => Promise.reject(codedError("not-saved")));
  }

  async useDefault(): Promise<void> {
    await this.#load(undefined);
    // Where the browser keeps nothing, there is nothing to forget.
    await forgetBundle().catch(() => {});
  }

  area(id: string): Area | undefined {
    return this.#areas.get(id);
  }

  /** The empty id stands for a row with no text. */
  nameOf(id: string): string {
    return this.area(id)?.name ?? (id || "Sem texto");
  }

  /** The areas under their sectors, in alphabetical order, with the catch-all sector last. */
  get sectors(): [sector: string, areas: Area[]][] {
    const sectors = new Map<string, Area[]>();
    for (const area of [...this.#areas.values()].sort((a, b) => compareNames(a.name, b.name))) {
      const sector = area.sector || "Sem setor";
      sectors.set(sector, [...(sectors.get(sector) ?? []), area]);
    }
    const all = sectors.size === 1 && sectors.get("Sem setor");
    if (all) return [["Todas as áreas", all]];
    const last = (sector: string) => Number(sector === "Sem setor");
    return [...sectors].sort(([a], [b]) => last(a) - last(b) || compareNames(a, b));
  }

  async #load(own: OwnBundle | undefined): Promise<void> {
    const turn = ++this.#lastLoad;
    const [model, wasm, worker] = await Promise.all([
      own?.bytes ?? assetSource("model.crivo"),
      assetSource("engine.wasm"),
      workerUrl("engine.worker.js"),
    ]);
    const classifier = await loadWorker({ model, wasm, worker });
    if (turn !== this.#lastLoad && this.classifier) return classifier.dispose();
    const previous = this.classifier;
    this.classifier = classifier;
    this.own = own;
    this.#areas = new Map(classifier.areas.map((area) => [area.area, area]));
    this.changed();
    await previous?.dispose();
  }
}
