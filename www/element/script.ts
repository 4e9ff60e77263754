// The script tag's entry. It is its own worker, so that a host has no further file to copy.

import { serve } from "../api/worker-functions";
import { assets } from "./assets";
import "./index";

if (globalThis.document) {
  assets.worker = import.meta.url;
  // A script from another origin has no base for a relative import.
  assets.importFileForm = () => import(new URL("file-form.js", import.meta.url).href);
} else {
  serve();
}
