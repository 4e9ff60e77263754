/** Reads what is stored, draws the page and loads the model. */

import { render } from "preact";
import { loadLists } from "./list/open";
import { Page } from "./shell/page";
import { loadCategories } from "./store/categories";
import { loadCorrections } from "./store/corrections";
import { read } from "./store/database";
import { migrate } from "./store/migration";
import { loadModel } from "./store/model";
import { loadProfiles } from "./store/profiles";
import { loadMarks } from "./tenders/marks";

async function start(): Promise<void> {
  await read(migrate);
  await Promise.all([
    loadProfiles(),
    loadCorrections(),
    loadCategories(),
    loadLists(),
    loadMarks(),
  ]);
  render(<Page />, document.getElementById("page") as HTMLElement);
  await loadModel();
}

start();
