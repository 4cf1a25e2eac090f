// The Results tab: a grade, in the same sentences as the command's report.
import type { Line } from "../../../src/grade/host.js";
import { unpack } from "../../../src/grade/packed.js";
import { placeOf, verdictOf } from "../../../src/grade/report/text.js";
import { type Example, type Fault, type Grade, passes } from "../../../src/grade/result.js";
import { DIRECTIONS } from "../../../src/maze/direction.js";
import { indexOf } from "../../../src/maze/grid.js";
import { boardOf } from "../../shared/board.js";
import { all, button, create, element, icon } from "../../shared/dom.js";
import { type Scene, SHADE } from "../../shared/stage/scene.js";
import { walkFrom } from "../replay/walks.js";
import { inline } from "../task.js";

export interface ResultActions {
  /** The learner has opened this fault. */
  show(fault: Fault): void;
  /** The learner has opened the hint that names its line. */
  showSuspect(fault: Fault): void;
  stepThrough(fault: Fault): void;
  goToLine(number: number): void;
  watchOnNewMaze(): void;
}

const SHOWN_PRINTS = 1000;

export function showGrade(name: string, grade: Grade, actions: ResultActions, isSearching: boolean): void {
  const hasPassed = grade.faults.length === 0;
  const title = hasPassed ? "You found the way out" : "Not there yet";
  const verdict = create(
    "div",
    { className: `verdict ${hasPassed ? "good" : "bad"}` },
    create("strong", title),
    create("p", `${name} ${verdictOf(grade)}`),
  );
  const pips = create(
    "div.pips",
    ...grade.tests
      .toSorted((a, b) => Number(passes(b)) - Number(passes(a)))
      .map((test) => create("i", { className: passes(test) ? "passed" : "" })),
  );
  const watch = button(actions.watchOnNewMaze, icon("stairs"), "Watch it solve a new maze", {
    className: "primary",
  });
  element("grade-report").replaceChildren(
    verdict,
    pips,
    ...(hasPassed ? [watch] : grade.faults.map((fault, at) => faultCard(fault, at, actions, isSearching))),
    ...grade.notes.map(({ text }) => create("p.quiet", text)),
    create("details", create("summary", "All the tests"), tableOf(grade), { open: hasPassed }),
  );
}

export function setStale(isStale: boolean): void {
  element("stale").hidden = !isStale || !element("grade-report").querySelector(".verdict");
}

function faultCard(fault: Fault, at: number, actions: ResultActions, isSearching: boolean): HTMLElement {
  const { headline, paragraphs, line, wasInterrupted, printed, example } = fault;
  const [happened, ...advice] = paragraphs.map((text) => create("p", text));
  const summary = create(
    "summary",
    create("span", `Fault ${at + 1}`),
    create("strong.headline", `${headline}.`),
  );
  // Cards with one name close each other.
  const card = create("details.fault", { name: "fault", open: at === 0 }, summary, happened);
  card.dataset.call = example ? `${example.task} ${example.maze}` : headline;
  summary.addEventListener("click", () => card.open || actions.show(fault));
  if (line) card.append(create("div", ...quote(line, actions, wasInterrupted)));
  const stepThrough = (): void => actions.stepThrough(fault);
  if (example)
    card.append(
      button(stepThrough, icon("stairs"), "Step through it on this maze", { className: "primary" }),
    );
  if (isSearching) card.append(create("div.quiet.searching", "Looking for the line that holds the mistake…"));
  card.append(...hintsOf(fault, actions), ...advice);
  if (printed?.text.trim())
    card.append(
      codeBlock(
        "What it printed",
        printed.text.slice(0, SHOWN_PRINTS) + (printed.length > SHOWN_PRINTS ? "…" : ""),
      ),
    );
  if (example) card.append(codeBlock("This maze as code", example.code));
  return card;
}

/** A line of the code, under a link to it. */
function quote(line: Line, actions: ResultActions, wasInterrupted?: boolean): HTMLElement[] {
  const link = button(() => actions.goToLine(line.number), placeOf(line, wasInterrupted), {
    className: "link",
  });
  return [link, create("pre", line.text)];
}

/** Each hint is inside the one before it, so they open one at a time. */
function hintsOf(fault: Fault, actions: ResultActions): HTMLElement[] {
  const { suspect, hint } = fault;
  if (!suspect) return [];
  const line = create("details.hint", create("summary", "Hint: which line?"), ...quote(suspect, actions));
  if (hint)
    line.append(
      create("details.hint", create("summary", "Hint: what is wrong with it?"), create("p", ...inline(hint))),
    );
  line.addEventListener("toggle", () => line.open && actions.showSuspect(fault));
  return [line];
}

/** Shows the grade again with what the search has found, leaving the learner where they were in it. */
export function showHints(name: string, grade: Grade, actions: ResultActions): void {
  const report = element("grade-report");
  const call = report.querySelector<HTMLElement>(".fault[open]")?.dataset.call;
  const focused = report.contains(document.activeElement) && document.activeElement?.textContent;
  showGrade(name, grade, actions, false);
  const card = all(".fault").find((each) => each.dataset.call === call);
  card?.setAttribute("open", "");
  const controls = [
    ...(card?.querySelectorAll<HTMLElement>("button, summary") ?? []),
    ...all("#grade-report summary"),
  ];
  controls.find(({ textContent }) => textContent === focused)?.focus({ preventScroll: true });
}

function codeBlock(title: string, text: string): HTMLElement {
  return create("details", create("summary", title), create("pre", text, { tabIndex: 0 }));
}

function tableOf({ tests, names }: Grade): HTMLElement {
  const rows = [...new Set(tests.map((test) => test.group))].map((name) => {
    const cells = Object.keys(names).map((task) => {
      const test = tests.find((each) => each.group === name && each.task === task);
      if (!test) return create("td", "-");
      const faults = test.faults.map((fault) => fault + 1).sort((a, b) => a - b);
      return passes(test) ? create("td.good", "pass") : create("td.bad", `fault ${faults.join(", ")}`);
    });
    return create("tr", create("th", name), ...cells);
  });
  const head = create(
    "tr",
    create("th", "Mazes"),
    ...Object.keys(names).map((task) => create("th", names[task])),
  );
  return create("table", create("thead", head), create("tbody", ...rows));
}

/** What a failed call did on its maze: the route that it gave, or the cells that it looked at and the door it missed. */
export function sceneOfExample({ maze, route, search }: Example): Scene {
  const board = boardOf(unpack(maze));
  const sides = route?.map((step) => DIRECTIONS.indexOf(step));
  const walk = sides && walkFrom(board, board.start, sides);
  const looked = new Set(search?.looked.map((cell) => indexOf(board, cell)));
  return {
    path: walk?.cells,
    token: walk?.cells.at(-1),
    fault: walk?.wall,
    shade: (at) => (looked.has(at) ? SHADE.visited : SHADE.none),
    hint: search && { at: indexOf(board, search.door), side: DIRECTIONS.indexOf(search.door.direction) },
  };
}
