/** A deadline as a calendar file (RFC 5545). */

import type { LocalTime } from "../../files/types";

export interface Deadline {
  /** The same for the same tender, so that importing it again updates the event. */
  id: string;
  time: LocalTime;
  title: string;
  description: string;
  link?: string | undefined;
}

/** Tenders close by Brasília's clock, which has had no summer time since 2019. */
const BRASILIA = "-03:00";
/** In bytes, without the line break. */
const LONGEST_LINE = 75;

export function calendarFile({ id, time, title, description, link }: Deadline): string {
  const start = time.includes("T")
    ? `DTSTART:${stamp(new Date(time + BRASILIA))}`
    : `DTSTART;VALUE=DATE:${time.replaceAll("-", "")}`;
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Crivo//Editais//PT",
    "BEGIN:VEVENT",
    `UID:${escaped(id)}@crivo`,
    `DTSTAMP:${stamp(new Date())}`,
    start,
    `SUMMARY:${escaped(title)}`,
    `DESCRIPTION:${escaped(description)}`,
    ...(link ? [`URL:${link}`] : []),
    "BEGIN:VALARM",
    "ACTION:DISPLAY",
    "TRIGGER:-P1D",
    `DESCRIPTION:${escaped(title)}`,
    "END:VALARM",
    "END:VEVENT",
    "END:VCALENDAR",
  ];
  return lines.map((line) => `${folded(line)}\r\n`).join("");
}

function stamp(date: Date): string {
  return date.toISOString().replace(/[-:]|\.\d+/g, "");
}

function escaped(text: string): string {
  return text
    .replace(/[\\;,]/g, "\\$&")
    .replace(/\r\n?|\n/g, "\\n")
    .replace(/\p{Cc}/gu, " ");
}

/** A long line goes on in the next, after a space, and is never cut inside a character. */
function folded(line: string): string {
  const encoder = new TextEncoder();
  let [text, bytes] = ["", 0];
  for (const character of line) {
    const { length } = encoder.encode(character);
    if (bytes + length > LONGEST_LINE) [text, bytes] = [`${text}\r\n `, 1];
    [text, bytes] = [text + character, bytes + length];
  }
  return text;
}
