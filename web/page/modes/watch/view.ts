// What the page shows of one step of a recording.

import { NONE } from "../../../../src/maze/grid.js";
import { type Board, cellName, directionBetween } from "../../../shared/board.js";
import { create, element, setText } from "../../../shared/dom.js";
import { count, figure } from "../../../shared/numbers.js";
import { type Scene, SHADE } from "../../../shared/stage/scene.js";
import type { Status } from "../../../shared/status.js";
import type { SearchName } from "../../searches/index.js";
import { countsAt, pathAt, queueAt, type Recording } from "../../searches/recording.js";
import type { Snapshot } from "../../worker/snapshot.js";
import { comparedWith } from "../verdict.js";

export const METHODS: Record<SearchName, { title: string; about: string; store?: string }> = {
  breadthFirst: {
    title: "Breadth-first search",
    about: "Spreads out like water, nearest cells first, so the first route it finds is a shortest one.",
    store: "Queue, next first",
  },
  depthFirst: {
    title: "Depth-first search",
    about: "Follows one corridor as far as it goes, and at a dead end backs up to the last untried turning.",
    store: "Stack, top first",
  },
  aStar: {
    title: "A* search",
    about:
      "Always takes the cell with the lowest estimate: the steps so far, plus the steps left if there were no walls.",
    store: "Queue, lowest estimate first",
  },
  wallFollower: {
    title: "Wall follower",
    about:
      "Keeps its right hand on the wall and needs no map, but misses any exit that its wall does not pass.",
  },
};

/** The chips that fit in a row of a list. */
const ROW = 5;
const MARKS: Partial<Record<number, "ring" | "cross">> = {
  [SHADE.frontier]: "ring",
  [SHADE.abandoned]: "cross",
};

export interface Moment {
  search: SearchName;
  recording: Recording;
  step: number;
}

/** Fills the panel's counts and lists, and returns the scene. */
export function showMoment(board: Board, moment: Moment): Scene {
  const { recording, step } = moment;
  const { cells, before, seenAt, visitedAt, leftAt } = recording;
  const path = pathAt(recording, step);
  const { visited, frontier } = countsAt(recording, step);
  setText("visited-count", figure(visited));
  setText("frontier-count", figure(frontier));
  showStore(board, moment, path);
  showDirections(board, moment, path);

  const shade = (at: number): number => {
    if (seenAt[at] > step) return SHADE.none;
    if (visitedAt[at] > step) return SHADE.frontier;
    return leftAt[at] > step ? SHADE.visited : SHADE.abandoned;
  };
  return {
    shade,
    mark: (at) => MARKS[shade(at)],
    parent: (at) => (shade(at) === SHADE.visited ? (cells[before[visitedAt[at]]] ?? NONE) : NONE),
    // A search that has failed has no route to offer.
    ...(step < cells.length - 1 || recording.outcome !== "no-escape" ? { path, token: cells[step] } : {}),
  };
}

const chipOf = (text: string, isNext: boolean): HTMLElement => create(isNext ? "li.next" : "li", text);

function showStore(board: Board, { search, recording, step }: Moment, path: number[]): void {
  const queue = queueAt(recording, step);
  const isStack = search === "depthFirst";
  const size = isStack ? path.length : queue.length;
  const chips = Array.from({ length: Math.min(size, 2 * ROW) }, (_, place) => {
    const cell = isStack ? path[size - 1 - place] : queue[place].cell;
    const chip = chipOf(cellName(board, cell).slice(1, -1), place === 0);
    if (search === "aStar") chip.append(" ", create("b", String(queue[place].priority)));
    return chip;
  });
  if (size > chips.length) chips[chips.length - 1] = create("li.more", `+${figure(size - chips.length + 1)}`);
  setText("store-count", figure(size));
  element("store-list").replaceChildren(...chips);
}

function showDirections(board: Board, moment: Moment, path: number[]): void {
  const steps = path.length - 1;
  const popped = poppedAt(board, moment);
  // The list scrolls a row at a time, which is easier to follow than every chip moving.
  const hidden = Math.max(Math.ceil((steps + (popped ? 1 : 0)) / ROW) - 3, 0) * ROW;
  const chips = path.slice(hidden + 1).map((to, place) => {
    const step = hidden + place;
    return chipOf(directionBetween(board, path[step], to), step === steps - 1 && !popped);
  });
  if (hidden > 0) chips[0] = create("li.more", `${figure(hidden + 1)} …`);
  if (popped) chips.push(create("li.popped", popped));
  setText("directions-count", figure(steps));
  element("directions").replaceChildren(...chips);
}

/** The direction that this step takes off the list, if it goes back. */
function poppedAt(board: Board, { recording: { cells, before }, step }: Moment): string | undefined {
  const wentBack = step > 0 && cells[before[step - 1]] === cells[step];
  return wentBack ? directionBetween(board, cells[step], cells[step - 1]) : undefined;
}

export function describe({ board, answer }: Snapshot, moment: Moment): Status {
  const { search, recording, step } = moment;
  const { cells, before, outcome } = recording;
  const here = cellName(board, cells[step]);
  if (step < cells.length - 1) {
    const { title } = METHODS[search];
    const popped = poppedAt(board, moment);
    if (step === 0) return { title, detail: `It starts at ${here}, with an empty list of directions.` };
    if (popped) return { title, detail: `It backs up to ${here}, and pops “${popped}” off the list.` };
    if (recording.queued.cells.length > 0)
      return { title, detail: `It takes ${here} from the queue, and queues any new neighbours.` };
    return {
      title,
      detail: `It goes to ${here}, and adds “${directionBetween(board, cells[before[step]], cells[step])}” to the list.`,
    };
  }
  const visited = count(countsAt(recording, step).visited, "cell");
  if (outcome === "no-escape")
    return {
      title: "No escape",
      detail: `It visited ${visited}, all that can be reached, and found no exit.`,
      tone: "bad",
    };
  if (outcome === "gave-up" || answer.kind !== "route") {
    const truth =
      answer.kind === "route" ? "There is a way out, but not along this wall." : "This maze has no way out.";
    return {
      title: "The wall follower gives up",
      detail: `It has gone all the way round its wall. ${truth}`,
      tone: "bad",
    };
  }
  const steps = pathAt(recording, step).length - 1;
  return {
    title: `Found a route of ${count(steps, "step")}`,
    detail: `It visited ${visited}. ${comparedWith(answer.steps, steps)}`,
    tone: "good",
  };
}
