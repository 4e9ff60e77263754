import type { HTMLAttributes } from "preact";
import type { CrivoEdital, CrivoEditalHandlers, CrivoEditalProps } from "./element.js";

export * from "./element.js";

type Common = Omit<HTMLAttributes<CrivoEdital>, keyof CrivoEditalProps>;

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "crivo-edital": Common & CrivoEditalProps & CrivoEditalHandlers;
    }
  }
}
