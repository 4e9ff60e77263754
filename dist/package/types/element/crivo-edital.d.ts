import type { Classification } from "../api/index";
import { Settings } from "./settings";
/** `<crivo-edital>`: classifies the text of its own field, or of the host's, as it changes. */
export declare class CrivoEdital extends Settings {
    #private;
    static readonly formAssociated = true;
    static readonly observedAttributes: string[];
    constructor();
    /** The text to classify. With `for`, this is the value of the host's field. */
    get text(): string;
    set text(text: string | null);
    /** The answer on show, or null. */
    get result(): Classification | null;
    /** The area that a form would submit, or an empty string. */
    get value(): string;
    get form(): HTMLFormElement | null;
    /** Takes a form's id, because React sets a property in place of the attribute of its name. */
    set form(id: string | null);
    get validity(): ValidityState;
    get validationMessage(): string;
    checkValidity(): boolean;
    reportValidity(): boolean;
    focus(options?: FocusOptions): void;
    /**
     * Reads the text now, trying a failed model again, and resolves to `result`. Call it after a
     * script changes the host's field, which fires no event.
     */
    refresh(): Promise<Classification | null>;
}
