import { Settings } from "./settings";

/** What every form control has. */
export class FormControl extends Settings {
  /** @internal */
  static readonly formAssociated = true;
  /** @internal */
  protected readonly internals = this.attachInternals();

  get form(): HTMLFormElement | null {
    return this.internals.form;
  }
  /** Takes a form's id, because React sets a property in place of the attribute of its name. */
  set form(id: string | null) {
    if (id == null) this.removeAttribute("form");
    else this.setAttribute("form", id);
  }

  get labels(): NodeList {
    return this.internals.labels;
  }

  get willValidate(): boolean {
    return this.internals.willValidate;
  }

  get validity(): ValidityState {
    return this.internals.validity;
  }

  get validationMessage(): string {
    return this.internals.validationMessage;
  }

  checkValidity(): boolean {
    return this.internals.checkValidity();
  }

  reportValidity(): boolean {
    return this.internals.reportValidity();
  }
}
