/** What surrounds the screens. */

import { useSignalEffect } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { AboutScreen } from "../about/screen";
import { CategoriesScreen } from "../categories/screen";
import { Button } from "../controls/fields";
import { focusScreen } from "../controls/layout";
import { CorrectionsScreen } from "../corrections/screen";
import { ListScreen } from "../list/screen";
import { NoticeScreen } from "../notice/screen";
import { ProfilesScreen } from "../profiles/screen";
import { leaveBanners, showProblem, toast } from "../store/messages";
import { chooseSiteModel, loadModel, model, modelFailure } from "../store/model";
import { SCREENS, type Screen, screen } from "../store/route";
import { DropVeil } from "./drop";
import { explain } from "./explain";
import { Banners, Floating } from "./messages";
import { OfflineStatus } from "./offline";

const COMPONENTS: Record<Screen, FunctionComponent> = {
  edital: NoticeScreen,
  lista: ListScreen,
  areas: ProfilesScreen,
  correcoes: CorrectionsScreen,
  categorias: CategoriesScreen,
  sobre: AboutScreen,
};

export function Page() {
  // The styles show the loading, ready and failed states by this attribute.
  useSignalEffect(() => {
    document.body.dataset.model = model.value ? "ready" : modelFailure.value ? "failed" : "loading";
  });
  return (
    <>
      <Header />
      <main>
        <ModelNote />
        <Banners />
        <CurrentScreen />
        <Floating />
        <DropVeil />
      </main>
      <footer>
        <p>
          Tudo é feito neste navegador: nenhum texto ou arquivo seu é enviado. <OfflineStatus />
        </p>
        <p>Software livre (MIT).</p>
      </footer>
    </>
  );
}

function Header() {
  return (
    <header class="top">
      <div class="top-row">
        <p class="brand">
          <span class="logo" />
          Crivo
        </p>
        <nav aria-label="Seções">
          {Object.entries(SCREENS).map(([name, title]) => (
            <a
              key={name}
              href={`#${name}`}
              onClick={leaveBanners}
              aria-current={name === screen.value ? "page" : undefined}
            >
              {title}
            </a>
          ))}
        </nav>
        <p class="privacy">
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <rect x="3" y="7" width="10" height="7" rx="1.5" />
            <path d="M5 7V5a3 3 0 0 1 6 0v2" />
          </svg>
          Seus textos ficam no aparelho
        </p>
      </div>
    </header>
  );
}

function CurrentScreen() {
  const name = screen.value;
  const Component = COMPONENTS[name];
  const shown = useRef(name);
  useLayoutEffect(() => {
    if (shown.current === name) return;
    shown.current = name;
    document.title = `${SCREENS[name]} · Crivo`;
    scrollTo(0, 0);
    focusScreen();
  }, [name]);
  return (
    <section data-screen={name} tabIndex={-1} aria-label={SCREENS[name]}>
      <Component />
    </section>
  );
}

function ModelNote() {
  if (modelFailure.value && !model.value) {
    return (
      <div class="note problem" role="alert">
        <p>
          <strong>O classificador não carregou.</strong> {explain(modelFailure.value)}
        </p>
        <Button look="link" onClick={loadModel}>
          Tentar de novo
        </Button>
      </div>
    );
  }
  if (!model.value?.isOwn) return null;
  return (
    <div class="note">
      <p>
        Em uso, o seu modelo <strong>{model.value.bundle.name}</strong>.
      </p>
      <Button look="link" onClick={giveUpOwnModel}>
        Voltar ao modelo padrão
      </Button>
    </div>
  );
}

async function giveUpOwnModel(): Promise<void> {
  try {
    await chooseSiteModel();
    toast("Modelo padrão em uso.");
    focusScreen();
  } catch (error) {
    showProblem("Não foi possível voltar ao modelo padrão.", error);
  }
}
