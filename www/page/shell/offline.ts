import { isSingleFile } from "../assets";
import { byId } from "./controls";

/** Starts the service worker, and says when the page no longer needs the network. */
export async function prepareOffline(): Promise<void> {
  if (!isSingleFile) {
    // Plain HTTP and some private windows have no service workers. The page then needs the network.
    const registering = navigator.serviceWorker?.register("service-worker.js");
    if (!(await registering?.catch(() => undefined))) return;
    await navigator.serviceWorker.ready;
  }
  byId("offline").textContent = "Pronto para usar sem internet.";
}
