import { chosenIn, onChange, onClick } from "../shared/dom.js";
import { listenForUndo } from "../shared/keys.js";
import { addViewControls } from "../shared/stage/view-controls.js";
import { assignment, isPlain } from "./handout.js";
import { addTabs, showTab } from "./tabs.js";
import { showTask } from "./task.js";
import { Workbench } from "./workbench.js";

const workbench = new Workbench();
const { files, mazes, replay, stage } = workbench;

onClick("run", () => workbench.run());
onClick("run-main", () => workbench.run());
onClick("grade", () => workbench.grade());
onClick("step", () => workbench.step());
onClick("stop", () => workbench.runner.stop());
onClick("change-maze", () => showTab("mazes"));
onChange("tasks", () => workbench.step(chosenIn("tasks")));
addTabs(() => workbench.render());

addViewControls(stage.camera, (event) =>
  mazes.isDrawing ? mazes.editor.onKey(event) : replay.board && replay.player.onKey(event),
);
listenForUndo((way) => mazes.isDrawing && mazes.travel(way));
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (event.key !== "Enter" && event.key !== "s"))
    return;
  event.preventDefault();
  if (event.key === "s") files.save();
  else if (event.shiftKey) workbench.grade();
  else workbench.run();
});

if (assignment.task || !isPlain) showTask(assignment);
files.restore();
mazes.pick("generated");
