// Everything reaches the document as text: the page never parses markup.

export function element<Type extends HTMLElement = HTMLElement>(id: string): Type {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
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

/** Leaves the same text alone, so that a screen reader does not say it again. */
export function setText(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** Unlike `disabled`, this lets a button keep the keyboard's focus. */
export function setEnabled(id: string, enabled: boolean): void {
  element(id).setAttribute("aria-disabled", String(!enabled));
}

export function onClick(id: string, action: () => void): void {
  element(id).addEventListener("click", () => {
    if (element(id).getAttribute("aria-disabled") !== "true") action();
  });
}

export function onSubmit(id: string, action: () => void): void {
  element(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/** The value of the checked radio button in a fieldset. */
export function chosenIn(id: string): string {
  return (element(id).querySelector(":checked") as HTMLInputElement).value;
}

export function isTyping({ target }: Event): boolean {
  return (
    target instanceof Element && target.matches("textarea, select, input:is([type=text], [type=number])")
  );
}

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

const numberFormat = new Intl.NumberFormat("en");
export const figure = (amount: number): string => numberFormat.format(amount);
export const count = (amount: number, noun: string): string =>
  `${figure(amount)} ${noun}${amount === 1 ? "" : "s"}`;

const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
/** The side that an arrow key points to, or NONE. */
export const arrowSide = ({ key }: KeyboardEvent): number => ARROWS.indexOf(key);
