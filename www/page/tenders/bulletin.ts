/** The bulletins that `crivo tenders` writes, as downloads. */

import { save } from "../files/download";
import { hasPncpId } from "../list/columns";
import { type Entry, levelOf, objetoOf, tradeNames } from "../list/entry";
import { now } from "./clock";
import { changeOf, isNew } from "./marks";
import { inWorker } from "./pncp";
import type { BulletinFormat, Line } from "./types";

const LINES_PER_MESSAGE = 1_000;

export interface Part {
  /** The profile's name. */
  client: string | undefined;
  entries: Entry[];
}

export async function downloadBulletins(
  name: string,
  format: BulletinFormat,
  parts: Part[],
  warning: string | undefined,
  signal: AbortSignal,
) {
  const file = await inWorker(signal, async (remote) => {
    const bulletins = await remote.bulletins();
    for (const { client, entries } of parts) {
      await bulletins.begin(client);
      for (let start = 0; start < entries.length; start += LINES_PER_MESSAGE) {
        const some = entries.slice(start, start + LINES_PER_MESSAGE);
        await bulletins.add(some.map((entry) => lineOf(entry, client)));
      }
    }
    return bulletins.write(format, now.value, warning);
  });
  save(`${name}.${format}`, new Blob([file as Uint8Array<ArrayBuffer>]));
}

function lineOf(entry: Entry, client: string | undefined): Line {
  const { buyer, state, city, modality, deadline, value, link, platform, status } = entry.row;
  const tender = { buyer, state, city, modality, deadline, value, platform, url: link };
  return {
    tender: {
      ...tender,
      id: hasPncpId(entry.row) ? entry.row.id : "",
      text: objetoOf(entry),
      status: !status || status === "gone" ? "published" : status,
    },
    trade: tradeNames(entry),
    maybe: client === undefined ? undefined : levelOf(entry, client) !== "yes",
    news: newsOf(entry),
  };
}

function newsOf(entry: Entry): Line["news"] {
  if (entry.row.status === "gone") return "gone";
  if (changeOf(entry) === "deadline") return "deadline";
  return isNew(entry) ? "new" : undefined;
}
