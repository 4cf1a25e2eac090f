// The Steps tab: the variables, each with a switch if it is drawn on the maze, and the call stack.
import { button, create, element, radio, setText } from "../../shared/dom.js";
import { count, figure } from "../../shared/numbers.js";
import { lookOf } from "./drawing/paint.js";
import type { Order } from "./drawing/places.js";
import type { Role } from "./drawing/roles.js";
import type { Survey } from "./drawing/survey.js";
import { signatureOf } from "./narration.js";
import { isContainer, type OpenCall, type Timeline } from "./timeline.js";
import type { Scope, Variable } from "./variables.js";

/** A line of a value never breaks inside one of these. */
const PAIR = /([([]-?\d+, -?\d+[)\]])/;
const SHOWN_CALLS = 40;
const HEADINGS: Record<Scope["kind"], (owner?: string) => string> = {
  local: (owner) => `Variables in ${owner}`,
  caller: (owner) => `Variables in ${owner}, which is waiting`,
  marks: () => "Set on the Positions",
  global: () => "Outside the functions",
};

interface PanelView {
  timeline: Timeline;
  step: number;
  scopes: readonly Scope[];
  /** The text of each variable before the last line ran. */
  before: ReadonlyMap<string, string>;
  survey: Survey;
}

/** About as many characters as make two lines of a value. */
const valueRoom = (): number => Math.max(innerWidth / 28 - 12, 36);

export const textOf = (timeline: Timeline, { ids }: Variable, step: number): string =>
  ids.map((id) => timeline.text(id, step, valueRoom())).join(", ");

/** Reuses the elements that are there, so that a switch keeps the focus while the replay moves on. */
function setChildren(parent: HTMLElement, children: readonly HTMLElement[]): void {
  for (const old of [...parent.children]) if (!children.includes(old as HTMLElement)) old.remove();
  for (const [at, child] of children.entries())
    if (parent.children[at] !== child) parent.insertBefore(child, parent.children[at] ?? null);
}

export class Panel {
  /** The names of the variables that the learner has switched off. */
  readonly switchedOff = new Set<string>();
  readonly #onChange: () => void;
  readonly #onChoice: (key: string, order: Order) => void;
  readonly #rows = new Map<string, HTMLElement>();
  readonly #calls: HTMLButtonElement[] = [];

  constructor(onChange: () => void, onChoice: (key: string, order: Order) => void) {
    this.#onChange = onChange;
    this.#onChoice = onChoice;
  }

  /** Makes ready for a new recording. The call stack keeps one height, so that nothing moves as it grows. */
  reset(deepestStack: number): void {
    this.#rows.clear();
    element("stack").style.setProperty("--calls", String(deepestStack));
  }

  /** `names` has the functions that the learner has defined. */
  showTasks(names: Partial<Record<string, string>>, chosen: string): void {
    const labels = Object.entries(names).map(([value, name = ""]) =>
      radio(create("code", name), { name: "task", value, checked: value === chosen }),
    );
    element("tasks").replaceChildren(...labels);
    element("tasks").hidden = labels.length < 2;
  }

  showVariables(view: PanelView): void {
    // A small screen has room for few rows, so those that are drawn come first, and the maze itself last.
    const rankOf = (variable: Variable): number => {
      if (view.survey.roleOf(variable) || view.survey.questionFor(variable)) return 0;
      const [id] = variable.ids;
      return view.timeline.thing(id).kind === "maze" || view.timeline.maps.isMap(id) ? 2 : 1;
    };
    const parts = view.scopes.flatMap(({ kind, owner, variables }) => [
      create("h2.scope", HEADINGS[kind](owner)),
      ...variables.toSorted((a, b) => rankOf(a) - rankOf(b)).map((variable) => this.#rowOf(variable, view)),
    ]);
    setChildren(element("variables"), parts);
  }

  showStack(
    timeline: Timeline,
    step: number,
    stack: readonly OpenCall[],
    chosen: number,
    choose: (depth: number) => void,
  ): void {
    setText("stack-depth", count(stack.length, "call"));
    const buttons = stack.slice(0, SHOWN_CALLS).map((call, depth) => {
      this.#calls[depth] ??= button(() => choose(depth));
      this.#calls[depth].replaceChildren(
        create("code", signatureOf(timeline, call, step)),
        create("span", `line ${call.line}`),
      );
      return Object.assign(this.#calls[depth], { ariaPressed: String(depth === chosen) });
    });
    const rest =
      stack.length > SHOWN_CALLS ? [create("p.quiet", `and ${figure(stack.length - SHOWN_CALLS)} more`)] : [];
    setChildren(element("stack"), [...buttons, ...rest]);
  }

  #rowOf(variable: Variable, { timeline, step, before, survey }: PanelView): HTMLElement {
    const { name, key, ids, shape } = variable;
    const row = this.#rows.get(key) ?? this.#newRow(variable, survey);
    this.#rows.set(key, row);
    const role = survey.roleOf(variable);
    // A choice of order can change how any of the variables is drawn.
    if (row.dataset.role !== JSON.stringify(role ?? null))
      row.children[0].replaceWith(this.#labelFor(name, role));
    row.dataset.role = JSON.stringify(role ?? null);
    const box = row.querySelector("input");
    if (box) box.checked = !this.switchedOff.has(name);
    const text = textOf(timeline, variable, step);
    const isOutside = shape?.kind === "cell" && survey.drawingOf(variable)?.cells.length === 0;
    const size =
      isContainer(timeline.thing(ids[0])) && text.includes("…") ? timeline.contents(ids[0], step).size : 0;
    const aside = isOutside ? "outside the maze" : size > 0 ? count(size, "item") : "";
    const pieces = text.split(PAIR).map((piece, at) => (at % 2 === 1 ? create("span.whole", piece) : piece));
    row.children[1].replaceChildren(create("code", ...pieces), aside && " ", create("small.whole", aside));
    row.classList.toggle("changed", before.get(name) !== text);
    return row;
  }

  #newRow(variable: Variable, survey: Survey): HTMLElement {
    const row = create("div.variable", create("span"), create("span.value"));
    const question = survey.questionFor(variable);
    if (!question) return row;
    const menu = create(
      "select",
      new Option("Which number is the row?", ""),
      ...question.orders.map((order) => new Option(order, order, false, order === question.chosen)),
    );
    menu.ariaLabel = `How to read ${variable.name}`;
    menu.title = "This run does not show which number is the row. Choose, and it is drawn on the maze.";
    menu.addEventListener("change", () => this.#onChoice(variable.key, menu.value));
    row.append(menu);
    return row;
  }

  #labelFor(name: string, role: Role | undefined): HTMLElement {
    const text = create("code", name);
    return role
      ? create("label.name", this.switchFor(name, role), text)
      : create("span.name", create("i"), text);
  }

  /** A checkbox that looks like the variable's drawing. */
  switchFor(name: string, role: Role): HTMLInputElement {
    const { style, colour } = lookOf(role);
    const box = create("input", {
      className: `swatch ${style}`,
      type: "checkbox",
      checked: !this.switchedOff.has(name),
      ariaLabel: `Draw ${name}`,
      title: "Draw it on the maze",
    });
    box.style.setProperty("--colour", `var(--${colour})`);
    box.addEventListener("change", () => {
      this.switchedOff[box.checked ? "delete" : "add"](name);
      this.#onChange();
    });
    return box;
  }
}
