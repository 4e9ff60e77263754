import { Settings } from "./settings";
/** What every form control has. */
export declare class FormControl extends Settings {
    get form(): HTMLFormElement | null;
    /** Takes a form's id, because React sets a property in place of the attribute of its name. */
    set form(id: string | null);
    get labels(): NodeList;
    get willValidate(): boolean;
    get validity(): ValidityState;
    get validationMessage(): string;
    checkValidity(): boolean;
    reportValidity(): boolean;
}
