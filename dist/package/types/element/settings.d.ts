/** Lets the module be imported on a server, where there is no HTMLElement to extend. */
declare const Base: typeof HTMLElement;
/** The element's attributes as properties, which frameworks set in their place. */
export declare class Settings extends Base {
    #private;
    /** The id of the host's own field, to be read in place of the built-in one. */
    get htmlFor(): string;
    set htmlFor(id: string | null);
    /** The name under which a form submits the area. */
    get name(): string;
    set name(name: string | null);
    /** The name under which a form submits each niche. Empty to submit none. */
    get nichesName(): string;
    set nichesName(name: string | null);
    /** The name under which a form submits each further area. Empty to submit none. */
    get alsoName(): string;
    set alsoName(name: string | null);
    /** The `value` attribute: the area to start with, and to go back to on reset. */
    get defaultValue(): string;
    set defaultValue(area: string | null);
    /** The URL of a `.crivo` bundle. Empty for the package's own. */
    get model(): string;
    set model(url: string | null);
    /** The URL of `engine.wasm`. Empty for the package's own. */
    get wasm(): string;
    set wasm(url: string | null);
    /** The URL of `worker.js`, which classifies long texts. Empty for the package's own. */
    get worker(): string;
    set worker(url: string | null);
    /** How many areas are shown, the best one included. As in HTML, a bad value gives the default. */
    get top(): number;
    set top(top: number | string | null);
    /** Confidence under which an answer needs review. Undefined for the model's own. */
    get threshold(): number | undefined;
    set threshold(threshold: number | string | null | undefined);
    /** Ids of the reader's areas and niches. */
    get interests(): string[];
    set interests(ids: readonly string[] | string | null);
    /** Whether a form refuses to be sent without an area. */
    get required(): boolean;
    set required(required: boolean);
    /** Whether an unsure answer counts only once the person confirms it. */
    get confirm(): boolean;
    set confirm(on: boolean);
    /** Whether the answer is one line of fixed height. */
    get compact(): boolean;
    set compact(on: boolean);
    /** Whether it takes an edital's file, and shows its facts. */
    get dropzone(): boolean;
    set dropzone(on: boolean);
    /** Whether it only shows the answer, with no way to choose another. */
    get readOnly(): boolean;
    set readOnly(on: boolean);
    get disabled(): boolean;
    set disabled(disabled: boolean);
}
export {};
