import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { CrivoEdital, CrivoEditalHandlers, CrivoEditalProps } from "./element.cjs";

export * from "./element.cjs";

type Common = DetailedHTMLProps<HTMLAttributes<CrivoEdital>, CrivoEdital>;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "crivo-edital": Omit<Common, keyof CrivoEditalProps> & CrivoEditalProps & CrivoEditalHandlers;
    }
  }
}
