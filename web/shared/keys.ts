// Decides whether a key belongs to the page or to the control that has the focus.
import { NONE } from "../../src/maze/grid.js";

const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

/** The side that an arrow key points to, or NONE. */
export const arrowSide = ({ key }: KeyboardEvent): number => ARROWS.indexOf(key);

export function isTyping({ target }: Event): boolean {
  return (
    target instanceof HTMLElement &&
    (target.isContentEditable || target.matches("textarea, select, input:is([type=text], [type=number])"))
  );
}

/** Offers `use` each key that is pressed without Ctrl, Alt or ⌘. It returns whether it used the key. */
export function listenForKeys(use: (event: KeyboardEvent) => boolean): void {
  // Someone who reached a button with Tab expects Space to press it. Someone who clicked it expects
  // Space and the arrows to go on working the maze.
  let wasClicked = false;
  let usesPointer = false;
  addEventListener("pointerdown", () => {
    usesPointer = true;
    wasClicked = true;
  });
  addEventListener("focusin", () => {
    wasClicked = usesPointer;
  });
  addEventListener("keydown", (event) => {
    usesPointer = false;
    if (!event.key || isTyping(event) || event.altKey || event.ctrlKey || event.metaKey) return;
    const keepers =
      arrowSide(event) !== NONE
        ? `[type=range], pre${wasClicked ? "" : ", [type=radio]"}`
        : [" ", "Enter"].includes(event.key) && !wasClicked && "a, button, input, summary";
    if (keepers && (event.target as Element).matches(keepers)) return;
    if (use(event)) event.preventDefault();
  });
}

/** Ctrl+Z undoes, and Ctrl+Y or Ctrl+Shift+Z redoes, except in a text field, which has its own undo. */
export function listenForUndo(travel: (way: "undo" | "redo") => void): void {
  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (isTyping(event) || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    travel(key === "y" || event.shiftKey ? "redo" : "undo");
  });
}
