/** Files and folders dropped anywhere on the page. */

import { compareNames } from "../format";
import { LIMITS } from "../limits";
import { byId } from "./controls";
import { showProblem } from "./messages";

/** What systems and office programs leave in folders without the user's knowing. */
const CLUTTER = /^(\.|~\$|thumbs\.db$|desktop\.ini$)/i;

export function onFilesDropped(open: (files: File[]) => void): void {
  const veil = byId("drop-veil");
  const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  // Entering a child comes before leaving its parent, so the count is zero only outside the page.
  let depth = 0;
  const move = (change: number) => (event: DragEvent) => {
    if (carriesFiles(event)) depth = Math.max(0, depth + change);
    veil.hidden = depth === 0;
  };
  addEventListener("dragenter", move(1));
  addEventListener("dragleave", move(-1));
  addEventListener("dragover", (event) => carriesFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    move(-depth)(event);
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    // The items must all be taken now: they are gone once the event has been handled.
    const taken = [...event.dataTransfer.items].map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? filesUnder(entry) : (item.getAsFile() ?? []);
    });
    Promise.all(taken).then(
      (files) => open(files.flat()),
      (error) => showProblem("Não foi possível abrir a pasta.", error),
    );
  });
}

/** Adds a folder's files to `found`, stopping once there are more than the page takes. */
async function filesUnder(entry: FileSystemEntry, found: File[] = []): Promise<File[]> {
  if (entry.isFile) {
    const file = entry as FileSystemFileEntry;
    found.push(await new Promise<File>((resolve, reject) => file.file(resolve, reject)));
    return found;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = () =>
    new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  const children: FileSystemEntry[] = [];
  for (let some = await next(); some.length > 0; some = await next()) children.push(...some);
  for (const child of children.sort((a, b) => compareNames(a.name, b.name))) {
    if (found.length <= LIMITS.files && !CLUTTER.test(child.name)) await filesUnder(child, found);
  }
  return found;
}
