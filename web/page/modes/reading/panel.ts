// What the Reading tab shows beside the maze: the file itself, and a menu for each symbol.
import type { Role, Symbols } from "../../../../src/formats/format.js";
import { count, create, element } from "../../../shared/dom.js";

const ROLES: Record<Role, string> = { wall: "Wall", floor: "Floor", start: "Start", exit: "Exit" };
/** A grid with more kinds of symbol is labelled, and nobody would give each a role. */
const MOST_MENUS = 30;

/** A file that is neither text nor a picture that the browser can decode is not shown. */
export function showFile(file: Blob | undefined, text: string | undefined): void {
  const figure = element("file-view");
  figure.hidden = !file;
  if (!file) return;
  if (text === undefined) {
    const image = create("img", { src: URL.createObjectURL(file), alt: "The file" });
    figure.replaceChildren(image);
    image
      .decode()
      .catch(() => (figure.hidden = image.isConnected))
      .finally(() => URL.revokeObjectURL(image.src));
    return;
  }
  const lines = text.trimEnd().split(/\r\n?|\n/);
  const pre = create("pre", lines.join("\n"), { tabIndex: 0 });
  pre.style.setProperty("--lines", String(lines.length));
  pre.style.setProperty("--columns", String(lines.reduce((most, { length }) => Math.max(most, length), 1)));
  figure.replaceChildren(pre);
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
  const menu = create("select", { ariaLabel: `Role of ${symbol.name}` });
  menu.append(
    Object.assign(new Option("Not known", ""), { disabled: true }),
    ...Object.entries(ROLES).map(([role, label]) => new Option(label, role)),
  );
  menu.addEventListener("change", () => give(symbol.name, menu.value as Role));
  const swatch = create("i", { hidden: !isPainted });
  swatch.style.backgroundColor = symbol.name;
  return create(
    "label",
    swatch,
    create("code", symbol.name),
    create("span", count(symbol.count, "cell")),
    menu,
  );
}
