import { receive, toJson } from "../../files/exchange";
import type { Contents, Corpus, List, OpenOptions } from "../../files/types";
import { codedError } from "../errors";
import { LIMITS } from "../limits";
import type { Labels } from "../store/labels";
import type { Profile } from "../store/profiles";
import { FilesJob } from "./job";

/** Only a PDF can keep the readers busy for longer than its size explains. */
const MAX_READING_MS = 120_000;

function checkSize(file: File): void {
  if (file.size > LIMITS.fileBytes) throw codedError("file-too-large");
}

function checkRows(contents: Contents): void {
  if (contents.kind === "list" && contents.rows.length > LIMITS.rows) {
    throw codedError("too-many-rows");
  }
}

/** Reads files off the main thread. */
export class Reader {
  readonly #job: FilesJob;

  constructor(signal: AbortSignal) {
    this.#job = new FilesJob(signal);
  }

  async read(file: File, { name = file.name, column }: OpenOptions = {}): Promise<Contents> {
    checkSize(file);
    const [contents] = await this.#job.run(async (files) =>
      receive(await this.#inTime(files.open(file, name, column)), checkRows),
    );
    if (!contents || (contents.kind === "list" && contents.rows.length === 0)) {
      throw codedError("no-rows");
    }
    return contents;
  }

  /** All the editais make one list, and all the tables another. */
  async gather(contents: Contents[]): Promise<List[]> {
    if (contents.length < 2 && contents.every((only) => only.kind === "list")) return contents;
    const lists = await this.#job.run(async (files) =>
      receive(await files.gather(contents.map(toJson)), checkRows),
    );
    return lists as List[];
  }

  /** A file of texts and labels. `labels` are those that it may name, by id or by name. */
  async readCorpus(file: File, labels: { id: string; name: string }[]): Promise<Corpus> {
    checkSize(file);
    return JSON.parse(await this.#job.run((files) => files.readCorpus(file, toJson(labels))));
  }

  /** A file of profiles, which may name these areas and niches by id or by name. */
  async readProfiles(
    file: File,
    areas: Labels["areas"],
    niches: Labels["niches"],
  ): Promise<{ profiles: Profile[]; ignored: string[] }> {
    checkSize(file);
    return this.#job.run((files) => files.readProfiles(file, areas, niches));
  }

  /** Ends the worker. A later call starts another. */
  close(): void {
    this.#job.end();
  }

  #inTime<T>(reading: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.close();
        reject(codedError("pdf-too-heavy"));
      }, MAX_READING_MS);
      reading.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}
