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
    /** The URL of a `.crivo` bundle. Empty for the package's own. */
    get model(): string;
    set model(url: string | null);
    /** The URL of `engine.wasm`. Empty for the package's own. */
    get wasm(): string;
    set wasm(url: string | null);
    /** How many areas are shown, the best one included. As in HTML, a bad value gives the default. */
    get top(): number;
    set top(top: number | string | null);
    /** Confidence under which an answer needs review. Undefined for the model's own. */
    get threshold(): number | undefined;
    set threshold(threshold: number | string | null | undefined);
    /** Ids of the reader's areas. Spaces part them, or commas where an id may hold a space. */
    get interests(): string[];
    set interests(ids: readonly string[] | string | null);
    /** Whether a form refuses to be sent without an area. */
    get required(): boolean;
    set required(required: boolean);
    get disabled(): boolean;
    set disabled(disabled: boolean);
}
export {};
