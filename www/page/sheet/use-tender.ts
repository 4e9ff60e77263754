import type { WorkerClassifier } from "../../api/index";
import { type ClassifiedItem, classifyWithItems } from "../../files/classify-edital";
import type { FactSheet, Facts } from "../../files/types";
import { type Outcome, useLatest } from "../controls/use-latest";
import { findFacts, itemRules } from "../files/values";
import type { Opened } from "../notice/state";
import { type Answered, answerOne, type Level, levelOf } from "../notice/use-answer";
import { corrections } from "../store/corrections";
import { labels, model } from "../store/model";
import { usableProfile } from "../store/profiles";
import type { JudgedItem } from "./items";

/** What the fact sheet shows. */
export interface Tender {
  edital: Opened;
  facts: Facts;
  items: JudgedItem[];
  /** Absent where the edital states none. */
  objeto: string | undefined;
  /** The names of its niches, and of each area that it buys from in general. */
  labels: string[];
  level: Level;
  /** It is in the profile's line of trade, but not in its states or values. */
  ruledOut: boolean;
}

/** A shorter text has no room for facts, and typing it must not fetch the readers. */
const SHORTEST = 250;

/** The answer for an edital, or for a passage that the user made of it, with its fact sheet. */
export function useTender(given: Opened, edited?: string): Outcome<Answered & { tender: Tender }> {
  const search = async () => ({ ...given, ...(await findFacts(given.text)) });
  const classifier = model.value?.classifier;
  // The readers must not share a slow link with the model, which the answer waits for.
  const mustSearch = classifier && !given.facts && given.text.length >= SHORTEST;
  const edital = useLatest(mustSearch ? search : undefined, [given.text]).value ?? given;
  const profile = usableProfile.value;
  const text = edited ?? given.text;

  async function judge(classifier: WorkerClassifier) {
    const { facts = {}, items = [] }: Partial<FactSheet> = edital;
    const asked = {
      text,
      source: given.text,
      state: facts.state?.value,
      value: facts.value?.value,
    };
    const plain = await answerOne(classifier, asked, profile);
    const options = { explain: true, profiles: profile && [profile] };
    const settled =
      items.length > 0
        ? await classifyWithItems(classifier, { text, facts, items }, options, itemRules)
        : undefined;
    const { correction } = plain.answer;
    const answer = correction ? plain.answer : { ...plain.answer, ...settled };
    const level = levelOf(answer, profile);
    const anywhere =
      level === "none" &&
      (asked.state || asked.value) &&
      (await answerOne(classifier, { text, source: given.text }, profile));

    const known = labels.value;
    const judged = (item: ClassifiedItem): JudgedItem => ({
      ...item,
      label: known.get(item.niche ?? item.area ?? "")?.name ?? "",
      level: levelOf(item, profile),
    });
    const guessed = [answer.area, ...answer.also].flatMap((id) => {
      const niches = answer.niches.filter(({ area }) => area === id);
      return niches.length > 0 ? niches.map(({ name }) => name) : [known.nameOf(id)];
    });
    const isNamed = answer.notice && !answer.outside;
    const tender: Tender = {
      edital,
      facts,
      items: settled?.items.map(judged) ?? [],
      objeto: answer.notice || edited ? answer.objeto.text : undefined,
      labels: correction ? [known.nameOf(correction.label)] : isNamed ? guessed : [],
      level: isNamed || correction || level !== "none" ? level : undefined,
      ruledOut: !!anywhere && anywhere.level !== "none",
    };
    return { asked, answer, level, tender };
  }

  const inputs = [text, given.text, edital.facts, classifier, profile, corrections.value];
  return useLatest(classifier && /\S/.test(text) ? () => judge(classifier) : undefined, inputs);
}
