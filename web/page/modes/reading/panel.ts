// What the Reading tab shows beside the maze: the file itself, the choices, and a menu for each symbol.
import type { Role, Symbols } from "../../../../src/formats/format.js";
import { button, count, create, element, group } from "../../../shared/dom.js";
import type { Choice } from "../../worker/snapshot.js";

const ROLES: Record<Role, string> = { wall: "Wall", floor: "Floor", start: "Start", exit: "Exit" };
/** A grid with more kinds of symbol is labelled, and nobody would give each a role. */
const MOST_MENUS = 30;

/** A file that is neither text nor a picture that the browser can decode is not shown. */
export function showFile(file: Blob | undefined, text: string | undefined): void {
  const figure = element("file-view");
  figure.hidden = !file;
  if (!file) return;
  if (text === undefined) {
    const image = Object.assign(create("img"), { src: URL.createObjectURL(file), alt: "The file" });
    figure.replaceChildren(image);
    image
      .decode()
      .catch(() => (figure.hidden = image.isConnected))
      .finally(() => URL.revokeObjectURL(image.src));
    return;
  }
  const lines = text.trimEnd().split(/\r\n?|\n/);
  const pre = Object.assign(create("pre", lines.join("\n")), { tabIndex: 0 });
  pre.style.setProperty("--lines", String(lines.length));
  pre.style.setProperty("--columns", String(lines.reduce((most, { length }) => Math.max(most, length), 1)));
  figure.replaceChildren(pre);
}

interface ChoiceActions {
  take(choice: Choice): void;
  /** The pointer or the focus is on a choice. */
  consider(choice: Choice): void;
}

export function showChoices(
  choices: readonly Choice[],
  onShow: Choice | undefined,
  actions: ChoiceActions,
): void {
  const list = element("choices");
  if (list.dataset.shown !== JSON.stringify(choices)) {
    list.dataset.shown = JSON.stringify(choices);
    list.replaceChildren(
      ...choices.map((choice) => {
        const made = button(() => actions.take(choice), choice.label);
        for (const type of ["mouseenter", "focus"])
          made.addEventListener(type, () => actions.consider(choice));
        return made;
      }),
    );
  }
  list.hidden = choices.length === 0;
  for (const [index, choice] of choices.entries())
    list.children[index].ariaCurrent = String(choice === onShow);
}

/** The menus stay while the symbols do, so that the one in use keeps the focus. */
export function showRoles(
  symbols: Symbols["list"],
  arePainted: boolean,
  give: (name: string, role: Role) => void,
): void {
  const list = element("roles");
  const shown = symbols.toSorted((a, b) => b.count - a.count).slice(0, MOST_MENUS);
  const key = JSON.stringify(shown.map(({ name, count }) => [name, count]));
  if (list.dataset.shown !== key) {
    list.dataset.shown = key;
    list.replaceChildren(...shown.map((symbol) => menuFor(symbol, arePainted, give)));
  }
  element("role-group").hidden = shown.length === 0;
  for (const [index, menu] of list.querySelectorAll("select").entries()) menu.value = shown[index].role ?? "";
}

function menuFor(
  symbol: Symbols["list"][number],
  isPainted: boolean,
  give: (name: string, role: Role) => void,
): HTMLElement {
  const menu = Object.assign(create("select"), { ariaLabel: `Role of ${symbol.name}` });
  menu.append(
    Object.assign(new Option("Not known", ""), { disabled: true }),
    ...Object.entries(ROLES).map(([role, label]) => new Option(label, role)),
  );
  menu.addEventListener("change", () => give(symbol.name, menu.value as Role));
  const swatch = Object.assign(create("i"), { hidden: !isPainted });
  swatch.style.backgroundColor = symbol.name;
  return group(
    "label",
    "",
    swatch,
    create("code", symbol.name),
    create("span", count(symbol.count, "cell")),
    menu,
  );
}
