import type { HTMLAttributes } from "preact";
import type { CrivoEdital, CrivoEditalHandlers, CrivoEditalProps } from "./element.cjs";

export * from "./element.cjs";

type Common = Omit<HTMLAttributes<CrivoEdital>, keyof CrivoEditalProps>;

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "crivo-edital": Common & CrivoEditalProps & CrivoEditalHandlers;
    }
  }
}
