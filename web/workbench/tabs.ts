// The tabs of the panel on the right.
import { all, element, onClick } from "../shared/dom.js";

export type Tab = "task" | "results" | "mazes" | "steps";

let current: Tab = "task";
let listener = (): void => {};

export const currentTab = (): Tab => current;

export function showTab(tab: Tab): void {
  current = tab;
  for (const button of all("[data-tab]")) {
    button.ariaCurrent = String(button.dataset.tab === tab);
    element(button.dataset.tab as Tab).hidden = button.dataset.tab !== tab;
  }
  listener();
}

export function addTabs(onChange: () => void): void {
  listener = onChange;
  for (const button of all("[data-tab]")) onClick(button, () => showTab(button.dataset.tab as Tab));
}
