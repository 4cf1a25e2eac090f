// The one place that answers, asks or refuses. A reading, a pair of ends and a role for each unknown symbol make one
// way to take a file. The likeliest way is the answer if each of its claims has evidence. Otherwise the likeliest few
// are the choices of a question.
import { type Advice, AdvisedError, type Note } from "../maze/advice.js";
import { settleDoors } from "../maze/doors.js";
import { MazeError } from "../maze/error.js";
import { EXIT, indexAt, NONE, setExits } from "../maze/grid.js";
import {
  attempt,
  badFile,
  type Claim,
  type Context,
  type ReaderOptions,
  type Reading,
  type Wants,
} from "./format.js";
import { type Ending, endingsOf } from "./meaning/ends.js";
import { optionFor } from "./meaning/places.js";
import { stepsBetween } from "./meaning/tiles.js";
import { type Variant, variantsOf } from "./meaning/unknown.js";
import { give } from "./shared/advice.js";

const MOST_CHOICES = 4;
/** Each costs a search or several. */
const MOST_READINGS = 6;
/** Each way may hold a grid of its own, so a larger maze gets fewer. */
const HUGE_CELLS = 2 ** 22;
/** Most mazes have a way out, so a choice with none drops this many places. */
const NO_ROUTE_RANK = 1.5;

export interface Way extends Variant {
  reading: Reading;
  ending: Ending;
  /** 0 for the likeliest. */
  rank: number;
}

export interface Choice {
  claims: readonly Claim[];
  /** As in "10 steps". */
  outcome?: string;
}

/** A doubt may begin with the name of a colour, which then needs a capital. */
const doubtIn = (claims: readonly Claim[] = []): string | undefined =>
  claims.find((claim) => "doubt" in claim)?.doubt?.replace(/^[a-z]/, (letter) => letter.toUpperCase());

/** Returns the way to take the file, with its grid finished, and the notes on it. Or it throws a question or a refusal. */
export function decide(readings: Iterable<Reading>, context: Context, wants: Wants): Way & { notes: Note[] } {
  const byReading = waysOf(readings, context, wants);
  const [first, ...others] = byReading.next().value as Way[];
  const stepsOf = (way: Way): number | undefined => stepsBetween(finished(way, context).grid, way.ending);
  const isConfirmed = !doubtIn(first.claims);
  if (isConfirmed && !(first.reading.needsRoute && stepsOf(first) === Infinity))
    return answer(first, context);

  const weighed = (way: Way): Way & { steps?: number } => {
    const steps = stepsOf(way);
    return { ...way, steps, rank: way.rank + (steps === Infinity ? NO_ROUTE_RANK : 0) };
  };
  const ways = [weighed(first)];
  const isDoubted = doubtIn(first.reading.claims) || (first.reading.needsRoute && ways[0].steps === Infinity);
  for (const way of [...others, ...(isDoubted ? [...byReading].flat() : [])]) {
    const rival = attempt(() => weighed(way));
    if (!(rival instanceof MazeError) && (!isConfirmed || Number.isFinite(rival.steps))) ways.push(rival);
  }
  if (isConfirmed && ways.length === 1) return answer(first, context);

  const { lacks } = first.ending;
  const choices = ways
    .filter(({ claims }) => claims.every(({ options }) => options.length > 0))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, lacks ? MOST_CHOICES - 1 : MOST_CHOICES)
    .map(({ claims, steps }) => ({ claims, outcome: outcomeOf(steps) }));
  const problem =
    doubtIn(first.claims) ?? "As it is read, the maze has no way out, but it can be read in another way.";
  const advice = adviceFor(choices, context.options);
  if (!lacks) throw new AdvisedError("ambiguous", problem, { advice });
  const blanks = give(...lacks.map(optionFor));
  throw new AdvisedError(doubtIn(first.reading.claims) ? "ambiguous" : `no-${lacks[0]}`, problem, {
    advice: [...advice, advice.length > 0 ? { when: "Otherwise", ...blanks } : blanks],
  });
}

/** A question about something else than a maze of cells, such as the ends of a traced route. */
export function question(choices: readonly Choice[]): MazeError {
  const problem =
    doubtIn(choices.flatMap(({ claims }) => claims)) ?? "The file can be read in more than one way.";
  return new AdvisedError("ambiguous", problem, { advice: adviceFor(choices.slice(0, MOST_CHOICES), {}) });
}

/** Yields the ways of each reading that holds. If none does, it throws why the likeliest does not. */
function* waysOf(readings: Iterable<Reading>, context: Context, wants: Wants): Generator<Way[]> {
  const iterator = readings[Symbol.iterator]();
  let refusal: MazeError | undefined = badFile("The file holds no maze.");
  for (let rank = 0; rank < MOST_READINGS; rank++) {
    const next = rank === 0 ? iterator.next() : attempt(() => iterator.next());
    if (next instanceof MazeError || next.done) break;
    const ways = attempt(() => waysOfReading(next.value, context, wants, rank));
    if (ways instanceof MazeError) {
      if (rank === 0) refusal = ways;
      if (rank === 0 && !doubtIn(next.value.claims)) break;
    } else if (rank === 0 || !refusal || doubtIn(ways[0].claims)) {
      // A rival may be offered, but never taken without a word.
      refusal = undefined;
      yield ways;
    }
  }
  if (refusal) throw refusal;
}

function waysOfReading(reading: Reading, context: Context, wants: Wants, rank: number): Way[] {
  const endings = wants.ends === "unused" ? [{ claims: [], notes: [] }] : endingsOf(reading, context, wants);
  // Where the walls are in doubt, every reading gets a choice before any gets a second pair of ends.
  const endingWeight = doubtIn(reading.claims) ? MOST_CHOICES : 1.1;
  const most = reading.grid.cells.length > HUGE_CELLS ? 2 : endings.length;
  return endings.slice(0, most).flatMap((ending, endingRank) =>
    variantsOf(reading, ending).map((variant, variantRank) => {
      const claims = [...(reading.claims ?? []), ...ending.claims, ...variant.claims];
      return {
        ...variant,
        reading,
        ending,
        claims,
        rank: rank + endingRank * endingWeight + variantRank * 1.2,
      };
    }),
  );
}

/** Places the ends, and checks each door against its other side. */
function finished(way: Way, { options, note }: Context): Way {
  const { grid, ending, reading } = way;
  grid.start = ending.start?.cells[0] ?? NONE;
  setExits(grid, ending.exit?.cells.toSorted((a, b) => a - b) ?? []);
  const { kind, starts = [], exits = [], lineOf } = reading;
  // Passages between tiles are made in pairs.
  if (kind === "tiles" || kind === "map") return way;
  const marked = new Set([...starts, ...exits].map(({ row, col }) => indexAt(grid, row, col)));
  const isEnd = (at: number): boolean => at === grid.start || (grid.cells[at] & EXIT) !== 0 || marked.has(at);
  const mayLeadOut = { walls: () => true, positions: isEnd, saved: () => false }[kind];
  const repaired = settleDoors(grid, options.mismatch, mayLeadOut, lineOf);
  const verb = options.mismatch === "open" ? "opening" : "shutting";
  if (repaired > 0)
    note(`Repaired ${repaired} one-way ${repaired > 1 ? `doors by ${verb} them` : `door by ${verb} it`}.`);
  return way;
}

function answer(way: Way, context: Context): Way & { notes: Note[] } {
  const concluded = way.claims.flatMap((claim) =>
    "evidence" in claim && claim.evidence
      ? { text: `Took it that ${claim.says}, since ${claim.evidence}.`, advice: [] }
      : [],
  );
  const notes = [...concluded, ...(way.reading.notes ?? []), ...way.ending.notes];
  return { ...finished(way, context), notes };
}

function outcomeOf(steps: number | undefined): string | undefined {
  if (steps === undefined) return undefined;
  return steps === Infinity ? "no escape" : `${steps} ${steps === 1 ? "step" : "steps"}`;
}

/** A choice says only what is in doubt or sets it apart. Its options fix every claim, so that no question follows. */
function adviceFor(choices: readonly Choice[], given: ReaderOptions): Advice[] {
  const isShared = ({ says }: Claim): boolean =>
    choices.every(({ claims }) => claims.some((claim) => claim.says === says));
  return choices.map(({ claims, outcome }) => {
    const doubted = claims.filter((claim) => "doubt" in claim);
    const said = doubted.length > 0 ? doubted : claims.filter((claim) => !isShared(claim));
    const words = said.map(({ says }) => says).join(", and ") || "it is read as it stands";
    const settings = claims.flatMap(({ options }) => options);
    const lists = (["wall", "floor"] as const).flatMap((name) => {
      const values = settings.flatMap((setting) => (setting.name === name ? (setting.value ?? []) : []));
      return values.length > 0
        ? { name, value: [...new Set([given[name] ?? [], values].flat())].join() }
        : [];
    });
    return {
      label: outcome ? `${words}: ${outcome}` : words,
      when: outcome ? `If ${words} (${outcome})` : `If ${words}`,
      options: [...lists, ...settings.filter(({ name }) => name !== "wall" && name !== "floor")],
    };
  });
}
