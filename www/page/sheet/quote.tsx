import { useLayoutEffect, useRef } from "preact/hooks";
import { Dialog } from "../controls/dialog";
import { formatInteger } from "../format";

/** A stretch of a document. */
export interface Quote {
  title: string;
  text: string;
  start: number;
  end: number;
  /** The attachment that `text` is, if it is not the edital itself. */
  part?: string | undefined;
}

/** How much is shown on each side of the stretch, and of the stretch itself. */
const CONTEXT = 1_200;
const LONGEST = 5_000;

/** Shows a stretch in its place in the document, so that the user can check what was read. */
export function QuoteDialog({ quote, onClose }: { quote: Quote; onClose(): void }) {
  const { title, text, start, part } = quote;
  const end = Math.min(quote.end, start + LONGEST);
  const mark = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    mark.current?.scrollIntoView({ block: "center" });
  }, []);
  const before = text.slice(Math.max(0, start - CONTEXT), start);
  const after = text.slice(end, end + CONTEXT);
  const page = text.includes("\f") && text.slice(0, start).split("\f").length;
  const place = [part, page && `página ${formatInteger(page)}`].filter(Boolean).join(", ");
  return (
    <Dialog large class="quote" title={title} onClose={onClose}>
      <p class="hint">{place ? `Como está no edital: ${place}.` : "Como está no edital."}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and keys must reach it. */}
      <blockquote tabIndex={0}>
        {tidy(start > CONTEXT ? before.replace(/^\S*/, "…") : before)}
        <mark ref={mark}>{tidy(text.slice(start, end))}</mark>
        {tidy(end + CONTEXT < text.length ? after.replace(/\S*$/, "…") : after)}
      </blockquote>
    </Dialog>
  );
}

function tidy(text: string): string {
  return text.replace(/\s*[\n\f]\s*/g, "\n");
}
