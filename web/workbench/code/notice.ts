// The strip above the editor, for a note or an error about the file.
import { button, create, element, icon } from "../../shared/dom.js";

interface Offer {
  label: string;
  action(): void;
}

export function showNotice(text: string, offer?: Offer, isError = false): void {
  const close = button(clearNotice, icon("close"), {
    className: "bare",
    ariaLabel: "Dismiss",
  });
  const words = create(
    "p",
    `${text} `,
    offer ? button(offer.action, offer.label, { className: "link" }) : "",
  );
  element("notice").className = isError ? "error" : "";
  element("notice").replaceChildren(words, close);
}

export function clearNotice(): void {
  element("notice").replaceChildren();
}
