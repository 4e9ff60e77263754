import { CrivoEdital } from "./crivo-edital";
import type { CrivoEditalEvents } from "./props";
export type { OpenFile } from "./file-form";
export type { CrivoEditalEvents, CrivoEditalHandlers, CrivoEditalProps } from "./props";
export { CrivoEdital };
declare global {
    interface HTMLElementTagNameMap {
        "crivo-edital": CrivoEdital;
    }
    interface GlobalEventHandlersEventMap extends CrivoEditalEvents {
    }
}
