// The keys and buttons that every mode shares.
import type { App, ModeName } from "./app.js";
import { all, element } from "./dom.js";
import { listenForKeys } from "./keys.js";
import { useViewKey, zoomButtons } from "./stage/view-controls.js";

export function addControls(app: App): void {
  const { camera } = app.stage;
  for (const tab of all("[data-mode]"))
    tab.addEventListener("click", () => app.setMode(tab.dataset.mode as ModeName));
  element("stage-bar").append(zoomButtons(camera));
  element("heat").addEventListener("change", () => app.updateHeat());
  listenForKeys((event) => app.mode?.onKey?.(event) || useViewKey(camera, event));
}
