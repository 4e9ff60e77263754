import type { Classification, CrivoError } from "../api/index";
import type { OpenFile } from "./file-form";
/** What a framework's template may give the element. */
export interface CrivoEditalProps {
    for?: string | undefined;
    text?: string | undefined;
    value?: string | null | undefined;
    defaultValue?: string | undefined;
    niches?: readonly string[] | string | undefined;
    also?: readonly string[] | string | undefined;
    name?: string | undefined;
    "niches-name"?: string | undefined;
    "also-name"?: string | undefined;
    form?: string | undefined;
    required?: boolean | undefined;
    disabled?: boolean | undefined;
    readonly?: boolean | undefined;
    confirm?: boolean | undefined;
    compact?: boolean | undefined;
    dropzone?: boolean | undefined;
    lang?: string | undefined;
    label?: string | undefined;
    placeholder?: string | undefined;
    interests?: readonly string[] | string | undefined;
    top?: number | string | undefined;
    threshold?: number | string | undefined;
    model?: string | undefined;
    wasm?: string | undefined;
    worker?: string | undefined;
}
/** The element's own events, by name. */
export interface CrivoEditalEvents {
    "crivo-result": CustomEvent<Classification>;
    "crivo-clear": CustomEvent<null>;
    "crivo-error": CustomEvent<CrivoError>;
    "crivo-file": CustomEvent<OpenFile | null>;
}
/** The same as JSX takes them: `oncrivo-result`. */
export type CrivoEditalHandlers = {
    [Name in keyof CrivoEditalEvents as `on${Name}`]?: ((event: CrivoEditalEvents[Name]) => void) | undefined;
};
