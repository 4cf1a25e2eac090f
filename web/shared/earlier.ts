// The list of earlier work that the browser has kept: drawings in the page, and code in the workbench.
import { button, create } from "./dom.js";

interface Earlier {
  name: string;
  /** In milliseconds since 1970. */
  savedAt: number;
  bringBack(): void;
}

export const dateOf = (savedAt: number): string =>
  new Date(savedAt).toLocaleString("en-GB", {
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });

/** A button for each item, and one that deletes them all. They go in an element of class "earlier". */
export function earlierButtons(items: readonly Earlier[], forget: () => void): HTMLElement[] {
  const ask = (): unknown => confirm("Delete all of this earlier work from this browser?") && forget();
  return [
    ...items.map(({ name, savedAt, bringBack }) =>
      button(bringBack, create("bdi", name), create("span.quiet", dateOf(savedAt))),
    ),
    button(ask, "Delete all of these", { className: "link" }),
  ];
}
