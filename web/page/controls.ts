// The keys and buttons that every mode shares.

import { all, element, onChange, onClick } from "../shared/dom.js";
import { listenForKeys } from "../shared/keys.js";
import { useViewKey, zoomButtons } from "../shared/stage/view-controls.js";
import type { App, ModeName } from "./app.js";
import { clearNotice } from "./notice.js";

export function addControls(app: App): void {
  const { camera } = app.stage;
  for (const tab of all("[data-mode]"))
    onClick(tab, () => {
      // The user has moved on, and the new tab needs the room.
      clearNotice();
      app.setMode(tab.dataset.mode as ModeName);
    });
  element("stage-bar").append(zoomButtons(camera));
  onChange("heat", () => app.updateHeat());
  listenForKeys((event) => app.mode?.onKey?.(event) || useViewKey(camera, event));
}
