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
