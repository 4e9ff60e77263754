// Importing this defines <crivo-edital>. On a server it does nothing.

import type { Classification, CrivoError } from "../api/index";
import { CrivoEdital } from "./crivo-edital";

export { CrivoEdital };

declare global {
  interface HTMLElementTagNameMap {
    "crivo-edital": CrivoEdital;
  }
  interface GlobalEventHandlersEventMap {
    "crivo-result": CustomEvent<Classification>;
    "crivo-clear": CustomEvent<null>;
    "crivo-error": CustomEvent<CrivoError>;
  }
}

if (globalThis.customElements && !customElements.get("crivo-edital")) {
  customElements.define("crivo-edital", CrivoEdital);
}
