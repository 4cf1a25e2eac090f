// What the Reading tab shows beside the maze: the file itself, the choices, a menu for each symbol, and the status.
import type { End, Role, Symbols } from "../../../../src/formats/format.js";
import { create, element, setText } from "../../../shared/dom.js";
import { count } from "../../../shared/numbers.js";
import type { Status } from "../../../shared/status.js";
import { fileOf } from "../../session/files.js";
import type { Choice, Source } from "../../worker/snapshot.js";
import { type ChoiceActions, showChoices } from "../choices.js";
import { verdictOn } from "../verdict.js";
import type { Finding } from "./finding.js";
import { isSame } from "./options.js";

interface PanelView {
  source: Source;
  /** Undefined until the file has been read with the source's options. */
  finding: Finding | undefined;
  /** Whether the file has given no maze yet. */
  isUnread: boolean;
}

interface PanelActions extends ChoiceActions<Choice> {
  giveRole(name: string, role: Role): void;
}

const NO_FILE = {
  title: "The file is not here",
  detail: "The page has the maze, but has not kept the file that it came from. Open that to read it again.",
};
const ROLES: Record<Role, string> = { wall: "Wall", floor: "Floor", start: "Start", exit: "Exit" };
/** A grid with more kinds of symbol is labelled, and nobody would give each a role. */
const MOST_MENUS = 30;

/** `end` is the one that a click would place. */
export function statusOf({ source, finding, isUnread }: PanelView, end: End): Status {
  if (!fileOf(source.file)) return NO_FILE;
  if (!finding) return { title: "Reading…", detail: "" };
  const { failure, solved } = finding.examined;
  if (!failure && solved) return verdictOn(solved).status;
  const detail = failure?.problem ?? "";
  if (!isUnread) return { title: `Click the ${end}`, detail };
  if (failure?.advice?.some(({ label }) => label))
    return { title: "Which is meant?", detail: `${detail} Choose below, or click the ${end} on the maze.` };
  return { title: "Cannot read it yet", detail, tone: "bad" };
}

export function showPanel({ source, finding, isUnread }: PanelView, actions: PanelActions): void {
  const { examined, shown, preview, choices = [] } = finding ?? {};
  const isPicture = !!examined && examined.text === undefined && shown?.format !== "micromouse-binary";
  const onShow = choices.find((choice) =>
    isUnread ? isSame(choice, preview?.choice) : isSame(choice.options, source.options),
  );
  showChoices("choices", choices, onShow, actions);
  showRoles(shown?.symbols ?? [], isPicture, actions.giveRole);
  const found = !source.options.format && examined?.format;
  setText("any-format", found ? `As found: ${found}` : "As found");
  element("reading-tools").hidden = !finding;
  element("end-group").hidden = !shown?.solved;
  element("reading-trace").hidden = !isPicture;
  element("reading-afresh").hidden = !finding || isSame(source.options, {});
  setText("reading-done", isUnread ? "Cancel" : "Done");
  element("reading-done").classList.toggle("primary", !!examined && !examined.failure);
}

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
function showRoles(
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
