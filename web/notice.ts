// The card for notes and errors.
import { create, element, onClick } from "./dom.js";

export function showNotes(title: string, notes: readonly string[]): void {
  element("notice").hidden = notes.length === 0;
  element("notice").classList.remove("error");
  element("notice-options").hidden = true;
  element("alert").replaceChildren();
  element("notes").replaceChildren(...paragraphs(title, notes));
}

export function showError(title: string, error: unknown): void {
  clearNotice();
  element("notice").hidden = false;
  element("notice").classList.add("error");
  element("alert").replaceChildren(...paragraphs(title, [(error as Error).message]));
  element("notice").scrollIntoView({ block: "nearest" });
}

export function clearNotice(): void {
  showNotes("", []);
}

/** Runs some work, and shows its failure under this title. */
export function attempt(title: string, work: () => Promise<unknown>): Promise<unknown> {
  return work().catch((error) => showError(title, error));
}

function paragraphs(title: string, texts: readonly string[]): HTMLElement[] {
  return texts.length > 0 ? [create("strong", title), ...texts.map((text) => create("p", text))] : [];
}

onClick("notice-close", clearNotice);
