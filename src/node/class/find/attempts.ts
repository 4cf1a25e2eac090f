// Blackboard and Brightspace export every attempt. This finds a student's latest.
import { MazeError } from "../../../maze/error.js";

/** Brightspace writes the month in the teacher's language. */
const LANGUAGES = ["en-US", "en-GB", "fr", "es", "pt", "nl", "de", "sv"];
const BLACKBOARD_TIME = /^(\d{4})-(\d\d)-(\d\d)-(\d\d)-(\d\d)-(\d\d)$/;
/** The end of `Oct 2, 2026 803 AM` or `2 octobre 2026 20:03`. A file's name often cannot hold the colon. */
const CLOCK = /\s(\d{1,2})\s?[:_.h]?\s?(\d\d)\s*(?:([ap])\.?\s?m\.?)?$/i;

/** `times` are as the export spells them, and all differ. */
export function latestOf(times: readonly string[], student: string): string {
  if (times.length === 1) return times[0];
  const moments = times.map(momentOf);
  const latest = Math.max(...moments);
  if (moments.filter((moment) => moment === latest).length === 1) return times[moments.indexOf(latest)];
  throw new MazeError(
    "ambiguous",
    `Cannot tell which of ${student}'s attempts is the latest: ${times.join("; ")}. ` +
      "Remove the earlier ones, or download only the latest submissions.",
  );
}

/** NaN if it is in no known form. */
function momentOf(time: string): number {
  const numbers = BLACKBOARD_TIME.exec(time)?.slice(1).map(Number);
  if (numbers) return Date.UTC(numbers[0], numbers[1] - 1, ...numbers.slice(2));
  const clock = CLOCK.exec(time);
  if (!clock) return Number.NaN;
  const [, hour, minute, half] = clock;
  const date = time.slice(0, clock.index).normalize().toLowerCase();
  const [year, day] = [/\b\d{4}\b/, /\b\d{1,2}\b/].map((pattern) => Number(pattern.exec(date)?.[0]));
  const months = monthsByName();
  const month = date.match(/\p{L}+/gu)?.find((word) => months.has(word)) ?? "";
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
  return Date.UTC(year, months.get(month) ?? Number.NaN, day, hours, Number(minute));
}

let knownMonths: Map<string, number> | undefined;

function monthsByName(): Map<string, number> {
  knownMonths ??= new Map(
    LANGUAGES.flatMap((language) =>
      (["short", "long"] as const).flatMap((month) => {
        const { format } = new Intl.DateTimeFormat(language, { month });
        const nameOf = (at: number): string => format(new Date(2000, at)).replace(".", "").toLowerCase();
        return Array.from({ length: 12 }, (_, at): [string, number] => [nameOf(at), at]);
      }),
    ),
  );
  return knownMonths;
}
