import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { CrivoEdital, CrivoEditalHandlers, CrivoEditalProps } from "./element.js";

export * from "./element.js";

type Common = DetailedHTMLProps<HTMLAttributes<CrivoEdital>, CrivoEdital>;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "crivo-edital": Omit<Common, keyof CrivoEditalProps> & CrivoEditalProps & CrivoEditalHandlers;
    }
  }
}
