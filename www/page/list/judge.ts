/** Keeps the shown lists' answers in step with the model, the profiles and the corrections. */

import { computed, effect, signal } from "@preact/signals";
import type { WorkerClassifier } from "../../api/index";
import { classifyWithItems } from "../../files/classify-edital";
import { itemRules } from "../files/values";
import { oneLine } from "../format";
import { type Answer, answerMany } from "../store/answers";
import { activeCorrections } from "../store/corrections";
import { labels, model } from "../store/model";
import { usableProfiles } from "../store/profiles";
import { screen } from "../store/route";
import { fetching } from "../tenders/refresh";
import type { Listing, Verdict } from "./entry";
import { hash } from "./hash";
import type { Batch, List } from "./list";
import { shownLists } from "./open";

/** The worker answers one batch while this thread takes in the other's answers. */
const MOST_UNDER_WAY = 2;
/** Most of a verdict's lists are empty, and share this one. */
const NONE: readonly string[] = [];

/** `failure` is why answering stopped, if the user did not stop it. */
export const stopped = signal<{ failure?: unknown }>();
/** How many rows of the shown lists have an answer that is up to date. */
export const judged = signal({ done: 0, total: 0 });
/** The row that the user has open, whose answer is renewed first. */
export const urgent = signal<Listing>();

/** Whether no more answers are on their way. */
export const isSettled = computed(
  () => !!stopped.value || (judged.value.done === judged.value.total && !fetching.value),
);

const circumstances = computed(() =>
  hash([
    model.value?.classifier.info.checksum ?? "",
    JSON.stringify(usableProfiles.value),
    activeCorrections.value.map(({ id }) => id).join(),
  ]),
);

const stampOf = (list: List) => `${circumstances.value} ${list.info.value.textColumn}`;

const underWay = new Set<Batch>();

/** The batches that are due, after counting the rows of the others. */
function due(): { list: List; batch: Batch }[] {
  const lists = shownLists.value.filter((list) => list.info.value.textColumn !== -1);
  const all = lists.flatMap((list) => list.batches.value.map((batch) => ({ list, batch })));
  const stale = all.filter(
    ({ list, batch }) => batch.stamp !== stampOf(list) || batch.entries.length === 0,
  );
  const count = (some: typeof all) => some.reduce((sum, { batch }) => sum + batch.rows.length, 0);
  judged.value = { done: count(all) - count(stale), total: count(all) };
  return stale;
}

/** Answers one batch after another, each under the circumstances of its moment. */
async function run(): Promise<void> {
  for (;;) {
    const [stale, classifier, row] = [due(), model.value?.classifier, urgent.value];
    const waiting = stale.filter(({ batch }) => !underWay.has(batch));
    const next = waiting.find(({ batch }) => row && batch.rows.includes(row)) ?? waiting[0];
    if (!next || !classifier || stopped.value || screen.value !== "lista") return;
    if (underWay.size === MOST_UNDER_WAY) return;
    underWay.add(next.batch);
    await judge(classifier, next.list, next.batch).catch((failure) => {
      // A model that was replaced meanwhile rejects what it had been asked.
      if (classifier === model.value?.classifier) stopped.value = { failure };
    });
    underWay.delete(next.batch);
  }
}

async function judge(classifier: WorkerClassifier, list: List, batch: Batch): Promise<void> {
  const stamp = stampOf(list);
  const asked = batch.rows.map((row) => {
    const source = list.textOf(row);
    return { text: row.edited ?? source, source, state: row.state, value: row.value };
  });
  const answers = await answerMany(classifier, asked, { top: 1, profiles: usableProfiles.value });
  await settleByItems(classifier, batch.rows, answers);
  if (!list.batches.value.includes(batch) || stamp !== stampOf(list)) return;
  const verdicts = answers.map((answer, place) => verdictOf(answer, !!batch.rows[place]?.document));
  list.answer(batch, { stamp, verdicts });
}

/** A whole edital's items say what a general objeto leaves open, unless the user has. */
async function settleByItems(
  classifier: WorkerClassifier,
  rows: Listing[],
  answers: Answer[],
): Promise<void> {
  const options = { top: 1, profiles: usableProfiles.value };
  for (const [place, { text, document, edited }] of rows.entries()) {
    if (!document?.items.length || edited !== undefined || answers[place]?.correction) continue;
    answers[place] = await classifyWithItems(classifier, { ...document, text }, options, itemRules);
  }
}

function verdictOf(answer: Answer, isDocument: boolean): Verdict {
  const { area, also, confidence, review, correction, matches = [] } = answer;
  const shared = (ids: string[]) => (ids.length > 0 ? ids : NONE);
  const named = (level: string) =>
    shared(matches.filter((it) => it.level === level).map((it) => it.profile));
  const verdict: Verdict = {
    area,
    also: shared(also),
    niches: shared(answer.niches.map(({ niche }) => niche)),
    confidence,
    review,
    corrected: false,
    yes: named("yes"),
    maybe: named("maybe"),
  };
  if (isDocument) verdict.objeto = oneLine(answer.objeto.text);
  const label = labels.value.get(correction?.label ?? "");
  if (label) {
    const niches = label.id === label.area.area ? [] : [label.id];
    return {
      ...verdict,
      area: label.area.area,
      niches,
      also: [],
      confidence: 1,
      review: false,
      corrected: true,
    };
  }
  // The model has a best guess even for no text, which must not put the row in anyone's areas.
  const blank = { area: "", confidence: 0, review: true, also: [], niches: [], yes: [], maybe: [] };
  return /\S/.test(answer.objeto.text) ? verdict : { ...verdict, ...blank };
}

effect(() => {
  shownLists.value;
  stopped.value = undefined;
});

effect(() => {
  // A batch that was under way may be answered after the user has stopped.
  judged.value;
  if (isSettled.value) for (const list of shownLists.value) list.publishAnswers();
});

effect(() => {
  for (const list of shownLists.value) list.load();
  if (screen.value !== "lista") return;
  if (model.value && due().length > 0 && !stopped.value) {
    for (let runs = underWay.size; runs < MOST_UNDER_WAY; runs++) queueMicrotask(run);
  }
});
