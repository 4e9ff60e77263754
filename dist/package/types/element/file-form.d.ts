import type { Edital } from "../files/types";
/** A file that the element has read. */
export interface OpenFile {
    file: File;
    edital: Edital;
}
