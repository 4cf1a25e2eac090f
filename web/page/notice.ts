// The card for notes and errors.
import { button, create, element, onClick } from "../shared/dom.js";

/** Something that the user can do about a note or an error. */
export interface Action {
  /** What goes before the button, as in "If it is the other way round". */
  when?: string;
  label: string;
  run(): void;
}

export type Message = string | { text: string; actions: readonly Action[] };

export function showNotes(title: string, notes: readonly Message[]): void {
  element("notice").hidden = notes.length === 0;
  element("notice").classList.remove("error");
  element("alert").replaceChildren();
  element("notes").replaceChildren(...paragraphs(title, notes));
}

export function showError(title: string, error: unknown, actions: readonly Action[] = []): void {
  clearNotice();
  element("notice").hidden = false;
  element("notice").classList.add("error");
  element("alert").replaceChildren(...paragraphs(title, [{ text: (error as Error).message, actions }]));
  element("notice").scrollIntoView({ block: "nearest" });
}

export function clearNotice(): void {
  showNotes("", []);
}

export function clearError(): void {
  if (element("notice").classList.contains("error")) clearNotice();
}

/** Puts a note before whatever the card has. */
export function addNote(title: string, note: Message): void {
  element("notice").hidden = false;
  element("notes").prepend(...paragraphs(title, [note]));
}

/** Runs some work, and shows its failure under this title. */
export function attempt(title: string, work: () => Promise<unknown>): Promise<unknown> {
  return work().catch((error) => showError(title, error));
}

function paragraphs(title: string, messages: readonly Message[]): HTMLElement[] {
  return messages.length > 0 ? [create("strong", title), ...messages.flatMap(paragraphsOf)] : [];
}

export function paragraphsOf(message: Message): HTMLElement[] {
  if (typeof message === "string") return [create("p", message)];
  return [create("p", message.text), ...message.actions.map(offer)];
}

function offer({ when, label, run }: Action): HTMLElement {
  return create("div.action", when ? `${when}: ` : "", button(run, label));
}

onClick("notice-close", clearNotice);
