/** The classifier with niches, over one that answers only areas. */

import * as api from "../../api/index";

export type { Area, Match, Notice, Profile, WorkerClassifyOptions } from "../../api/index";

export interface Niche {
  niche: string;
  name: string;
  area: string;
}
export type Classification = api.Classification & {
  niches: (Niche & { probability: number })[];
  notice: boolean;
};
export type WorkerClassifier = Awaited<ReturnType<typeof loadWorker>>;

export async function loadWorker(options: api.LoadWorkerOptions) {
  const classifier = await api.loadWorker(options);
  return {
    niches: [] as Niche[],
    findNiches: async (_: string): Promise<Niche[]> => [],
    ...classifier,
    async classifyMany(
      notices: api.Notice[],
      given: api.WorkerClassifyOptions,
    ): Promise<Classification[]> {
      const results = await classifier.classifyMany(notices, given);
      return results.map((result) => ({ niches: [], notice: true, ...result }));
    },
  };
}
