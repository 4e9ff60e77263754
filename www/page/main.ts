/** Wires the page's views to its state and loads the model. */

import { ListView } from "./list/view";
import { NoticeView } from "./notice/view";
import { startAboutView } from "./settings/about-view";
import { startAreasView } from "./settings/areas-view";
import { startCorrectionsView } from "./settings/corrections-view";
import { startProfilesView } from "./settings/profiles-view";
import { byId } from "./shell/controls";
import { explain } from "./shell/explain";
import { Intake } from "./shell/intake";
import { showProblem } from "./shell/messages";
import { prepareOffline } from "./shell/offline";
import { startViews } from "./shell/views";
import { App } from "./state/app";

const app = new App();
const openCells = (text: string) => intake.openCells(text);
const notice = new NoticeView(app, openCells);
const lists = new ListView(app, openCells);
const intake: Intake = new Intake({
  model: app.model,
  edital: (edital) => notice.open(edital),
  lists: (contents) => lists.open(contents),
});
startProfilesView(app);
startAreasView(app);
startCorrectionsView(app);
startAboutView(app);
startViews();

for (const stored of [app.profiles, app.corrections]) {
  stored.onUnsaved = (error) => showProblem("A alteração não foi guardada.", error);
}

/** The styles show the loading, ready and failed states by this attribute. */
function setState(state: "loading" | "ready" | "failed"): void {
  document.body.dataset.model = state;
  byId("model-failed").hidden = state !== "failed";
}

async function loadModel(): Promise<void> {
  setState("loading");
  try {
    await app.model.start((name, error) =>
      showProblem(`O modelo “${name}” deixou de abrir.`, error),
    );
    await prepareOffline();
  } catch (error) {
    byId("model-failure").textContent = explain(error);
    setState("failed");
  }
}

app.model.subscribe(() => setState("ready"));
byId("model-retry").addEventListener("click", loadModel);
loadModel();
