// Everything reaches the document as text: the pages never parse markup.

/** An element, or its id. */
type Target = HTMLElement | string;

export function element<Type extends HTMLElement = HTMLElement>(target: Target): Type {
  const found = typeof target === "string" ? document.getElementById(target) : target;
  if (!found) throw new Error(`The page has no #${target}.`);
  return found as Type;
}

export const input = (id: string): HTMLInputElement => element<HTMLInputElement>(id);

export const all = (selector: string): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(selector)];

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  text = "",
  className = "",
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** An element that holds others. */
export function group<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const parent = create(tag, "", className);
  parent.append(...children);
  return parent;
}

/** A line drawing, from an SVG path in a square of side 24. */
export function icon(outline: string): SVGSVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", outline);
  return svg;
}

export function button(action: () => void, ...children: (Node | string)[]): HTMLButtonElement {
  const made = Object.assign(group("button", "", ...children), { type: "button" });
  onClick(made, action);
  return made;
}

/** A button that shows only an icon. Its tooltip gives its name, and the key that does the same. */
export function iconButton(
  name: string,
  key: string,
  outline: string,
  action: () => void,
): HTMLButtonElement {
  return Object.assign(button(action, icon(outline)), { ariaLabel: name, title: `${name} (${key})` });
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
  for (const radio of element(target).querySelectorAll("input"))
    if (radio.value === value) radio.checked = true;
}

/** Hands a file to the browser, to be saved among the user's downloads. */
export function saveFile(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(create("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

const numberFormat = new Intl.NumberFormat("en");
export const figure = (amount: number): string => numberFormat.format(amount);
export const count = (amount: number, noun: string): string =>
  `${figure(amount)} ${noun}${amount === 1 ? "" : "s"}`;
