/** Answers an edital and each of its items. The rules are in the wasm, on any thread. */
import type { Classification, ClassifyOptions, Match, Notice } from "../engine/types";
import type { FactSheet, Facts, Item } from "./types";
type Eventually<T> = T | Promise<T>;
/** What `load` or `loadWorker` gives. */
export interface ClassifiesMany {
    classifyMany(notices: Notice[], options?: ClassifyOptions): Eventually<Classification[]>;
}
export interface ClassifiedItem extends Item {
    /** Present where the model is sure. */
    area?: string;
    niche?: string;
    /** Present when `profiles` were given. */
    matches?: Match[];
}
/** The answer for an edital. Its items have settled the `niches` and `matches` of a general objeto. */
export interface EditalClassification extends Classification {
    facts: Facts;
    items: ClassifiedItem[];
}
/** The wasm's functions of these names. */
export interface ItemRules {
    asPurchases(items: string[]): Eventually<string[]>;
    settle(json: string): Eventually<string>;
}
export declare function classifyWithItems(classifier: ClassifiesMany, { text, facts, items }: FactSheet & {
    text: string;
}, options: ClassifyOptions, rules: ItemRules): Promise<EditalClassification>;
export {};
