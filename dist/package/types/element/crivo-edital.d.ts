import type { Classification } from "../api/index";
import type { OpenFile } from "./file-form";
import { FormControl } from "./form-control";
/** A form field for a notice's area, which it suggests from the text and the person may overrule. */
export declare class CrivoEdital extends FormControl {
    #private;
    constructor();
    /** The text to classify. With `for`, this is the value of the host's field. */
    get text(): string;
    set text(given: string | null);
    /** The answer on show, or null. */
    get result(): Classification | null;
    /** The area that a form would submit. Setting it is a choice; setting `""` undoes the choice. */
    get value(): string;
    set value(area: string | null | undefined);
    /** The niches that a form would submit. */
    get niches(): string[];
    set niches(ids: readonly string[] | string | null | undefined);
    /** The further areas that a form would submit. */
    get also(): string[];
    set also(ids: readonly string[] | string | null | undefined);
    /** False while the value is a suggestion. Set it to keep the suggestion, or to undo a choice. */
    get chosen(): boolean;
    set chosen(chosen: boolean);
    /** With `dropzone`, the file that is open and what was read from it. */
    get file(): OpenFile | null;
    focus(options?: FocusOptions): void;
    /** Reads the text now, tries a failed model again, and resolves to `result` when it is final. */
    refresh(): Promise<Classification | null>;
}
