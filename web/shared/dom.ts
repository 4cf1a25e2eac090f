// Everything reaches the document as text: the pages never parse markup.
import { ICONS, type IconName } from "./icons.js";

/** An element, or its id. */
type Target = HTMLElement | string;

export function element<Type extends HTMLElement = HTMLElement>(target: Target): Type {
  const found = typeof target === "string" ? document.getElementById(target) : target;
  if (!found) throw new Error(`The page has no #${target}.`);
  return found as Type;
}

export const input = (id: string): HTMLInputElement => element<HTMLInputElement>(id);

/** What the command has written into the page, as JSON in an element. It is null in a page as built. */
export const embedded = <Data>(id: string): Data | null => JSON.parse(element(id).textContent);

export const all = (selector: string): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(selector)];

type Tag = keyof HTMLElementTagNameMap;
type ElementOf<Name> = HTMLElementTagNameMap[(Name extends `${infer Head}.${string}` ? Head : Name) & Tag];
/** A child, or some properties to set. */
type Part<Made> = Node | string | Partial<Made>;

/** The name may end in classes, as in `create("p.quiet", { hidden: true }, "Some text")`. */
export function create<Name extends Tag | `${Tag}.${string}`>(
  name: Name,
  ...parts: Part<ElementOf<Name>>[]
): ElementOf<Name> {
  const [tag, ...classes] = name.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes);
  for (const part of parts) {
    if (typeof part === "string" || part instanceof Node) made.append(part);
    else Object.assign(made, part);
  }
  return made as ElementOf<Name>;
}

export function icon(name: IconName): SVGSVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", ICONS[name]);
  return svg;
}

export function button(action: () => void, ...parts: Part<HTMLButtonElement>[]): HTMLButtonElement {
  const made = create("button", { type: "button" }, ...parts);
  onClick(made, action);
  return made;
}

/** A button that shows only an icon. Its tooltip gives its name, and the key that does the same. */
export function iconButton(
  name: string,
  key: string,
  drawing: IconName,
  action: () => void,
): HTMLButtonElement {
  return button(action, icon(drawing), { ariaLabel: name, title: `${name} (${key})` });
}

/** Leaves the same text alone, so that a screen reader does not say it again. */
export function setText(target: Target, text: string): void {
  if (element(target).textContent !== text) element(target).textContent = text;
}

/** Unlike `disabled`, this lets a button keep the keyboard's focus. */
export function setEnabled(target: Target, enabled: boolean): void {
  element(target).setAttribute("aria-disabled", String(!enabled));
}

export function onClick(target: Target, action: () => void): void {
  element(target).addEventListener("click", () => {
    if (element(target).getAttribute("aria-disabled") !== "true") action();
  });
}

export function onChange(target: Target, action: () => void): void {
  element(target).addEventListener("change", action);
}

export function onSubmit(target: Target, action: () => void): void {
  element(target).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/** The value of the checked radio button in a fieldset. */
export function chosenIn(target: Target): string {
  return (element(target).querySelector(":checked") as HTMLInputElement).value;
}

export function choose(target: Target, value: string): void {
  for (const each of element(target).querySelectorAll("input")) if (each.value === value) each.checked = true;
}

/** A form refuses a number that is missing or out of range, but other buttons use its fields too. They mend it. */
export function numberIn(id: string): number {
  const field = input(id);
  if (!field.validity.valid) field.value = field.validity.rangeOverflow ? field.max : field.defaultValue;
  return field.valueAsNumber;
}

/** A radio button, for a fieldset of class "choice". */
export function radio(label: Node | string, properties: Partial<HTMLInputElement>): HTMLLabelElement {
  return create("label", create("input", { type: "radio", ...properties }), label);
}

/** Hands a file to the browser, to be saved among the user's downloads. */
export function saveFile(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;
