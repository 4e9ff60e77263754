import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isSingleFile } from "../assets";
import { model } from "../store/model";

/** Starts the service worker once the model is in, and says when the network is no longer needed. */
export function OfflineStatus() {
  const kept = useSignal(isSingleFile);
  const loaded = model.value !== undefined;
  useEffect(() => {
    if (!loaded || isSingleFile) return;
    // Plain HTTP and some private windows have no service workers. The page then needs the network.
    navigator.serviceWorker?.register("service-worker.js").catch(() => {});
    navigator.serviceWorker?.ready.then(() => {
      kept.value = true;
    });
  }, [loaded]);
  return <span>{loaded && kept.value && "Pronto para usar sem internet."}</span>;
}
