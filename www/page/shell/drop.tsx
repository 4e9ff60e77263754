/** Files and folders dropped anywhere on the page. */

import { signal } from "@preact/signals";
import { Sieve } from "../controls/layout";
import { compareNames } from "../format";
import { LIMITS } from "../limits";
import { showProblem } from "../store/messages";
import { openFiles } from "./intake";

/** What systems and office programs leave in folders without the user's knowing. */
const CLUTTER = /^(\.|~\$|thumbs\.db$|desktop\.ini$)/i;

/** Entering a child comes before leaving its parent, so this is zero only outside the page. */
const depth = signal(0);

export function DropVeil() {
  if (depth.value === 0) return null;
  return (
    <div id="drop-veil" class="empty">
      <Sieve />
      <p>Solte aqui editais, planilhas ou um modelo</p>
    </div>
  );
}

const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
const move = (change: number) => (event: DragEvent) => {
  if (carriesFiles(event)) depth.value = Math.max(0, depth.value + change);
};

addEventListener("dragenter", move(1));
addEventListener("dragleave", move(-1));
addEventListener("dragover", (event) => carriesFiles(event) && event.preventDefault());
addEventListener("drop", (event) => {
  depth.value = 0;
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  // The items must all be taken now: they are gone once the event has been handled.
  const { items } = event.dataTransfer;
  const taken = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    if (!entry?.isDirectory) return item.getAsFile() ?? [];
    return filesUnder(entry, items.length > 1 ? `${entry.name}/` : "");
  });
  Promise.all(taken).then(
    (files) => openFiles(files.flat()),
    (error) => showProblem("Não foi possível abrir a pasta.", error),
  );
});

/** Adds a folder's files to `found`, named by their paths, up to one more than the page takes. */
async function filesUnder(folder: FileSystemEntry, path: string, found: File[] = []) {
  const reader = (folder as FileSystemDirectoryEntry).createReader();
  const next = () =>
    new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  const children: FileSystemEntry[] = [];
  for (let some = await next(); some.length > 0; some = await next()) children.push(...some);
  for (const child of children.sort((a, b) => compareNames(a.name, b.name))) {
    if (found.length > LIMITS.files || CLUTTER.test(child.name)) continue;
    if (child.isDirectory) {
      await filesUnder(child, `${path}${child.name}/`, found);
    } else {
      const entry = child as FileSystemFileEntry;
      const file = await new Promise<File>((resolve, reject) => entry.file(resolve, reject));
      found.push(new File([file], path + child.name));
    }
  }
  return found;
}
