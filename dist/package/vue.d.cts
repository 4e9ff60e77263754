import type { HTMLAttributes, PublicProps } from "vue";
import type { CrivoEdital, CrivoEditalEvents, CrivoEditalProps } from "./element.cjs";

export * from "./element.cjs";

type OwnEvent = Event & { target: CrivoEdital; currentTarget: CrivoEdital };

/** Vue's checker looks for these names, whichever way a template spells them. */
interface VueNames {
  modelValue?: string | null | undefined;
  "onUpdate:modelValue"?: (value: string) => void;
  nichesName?: string | undefined;
  alsoName?: string | undefined;
  onInput?: (event: OwnEvent) => void;
  onChange?: (event: OwnEvent) => void;
  onCrivoResult?: (event: CrivoEditalEvents["crivo-result"]) => void;
  onCrivoClear?: (event: CrivoEditalEvents["crivo-clear"]) => void;
  onCrivoError?: (event: CrivoEditalEvents["crivo-error"]) => void;
  onCrivoFile?: (event: CrivoEditalEvents["crivo-file"]) => void;
}

type Own = CrivoEditalProps & VueNames;

declare module "vue" {
  interface GlobalComponents {
    "crivo-edital": new () => CrivoEdital & {
      $props: Omit<HTMLAttributes, keyof Own> & PublicProps & Own;
    };
  }
}
