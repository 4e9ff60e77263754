// Importing this defines <crivo-edital>. On a server it does nothing.

import { CrivoEdital } from "./crivo-edital";
import type { CrivoEditalEvents } from "./props";

export type { OpenFile } from "./file-form";
export type { CrivoEditalEvents, CrivoEditalHandlers, CrivoEditalProps } from "./props";
export { CrivoEdital };

declare global {
  interface HTMLElementTagNameMap {
    "crivo-edital": CrivoEdital;
  }
  interface GlobalEventHandlersEventMap extends CrivoEditalEvents {}
}

if (globalThis.customElements && !customElements.get("crivo-edital")) {
  customElements.define("crivo-edital", CrivoEdital);
}
