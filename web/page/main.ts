import { listenForUndo } from "../shared/keys.js";
import { App } from "./app.js";
import { Check } from "./modes/check.js";
import { Edit } from "./modes/edit.js";
import { addGenerating } from "./modes/generate.js";
import { Open } from "./modes/open.js";
import { Play } from "./modes/play/play.js";
import { Reading } from "./modes/reading/reading.js";
import { Share } from "./modes/share.js";
import { Tracing } from "./modes/trace/trace.js";
import { Watch } from "./modes/watch/watch.js";
import { Session } from "./session/session.js";

const app = new App();
const play = new Play(app);
const edit = new Edit(app);
const tracing = new Tracing(app);
const reading = new Reading(app, tracing);
const open = new Open(app, reading);
app.modes
  .set("play", play)
  .set("watch", new Watch(app))
  .set("edit", edit)
  .set("check", new Check(app))
  .set("open", open)
  .set("reading", reading)
  .set("trace", tracing)
  .set("share", new Share(app, () => edit.place("start")));
addGenerating(app);
// In a tab with nothing of its own to undo, Ctrl+Z undoes the latest change of maze.
listenForUndo((way) => app.mode && (app.mode.travel ? app.mode : edit).travel?.(way));
open.waitFor(new Session(app, { play, edit, reading, tracing }).open());
