import { keepAddress, openFirstMaze } from "./address.js";
import { App } from "./app.js";
import { addControls } from "./controls.js";
import { Check } from "./modes/check.js";
import { Edit } from "./modes/edit.js";
import { Open } from "./modes/open.js";
import { Play } from "./modes/play.js";
import { Share } from "./modes/share.js";
import { Watch } from "./modes/watch.js";

const app = new App();
const play = new Play(app);
app.modes
  .set("play", play)
  .set("watch", new Watch(app))
  .set("edit", new Edit(app))
  .set("check", new Check(app))
  .set("open", new Open(app))
  .set("share", new Share(app));
addControls(app);
keepAddress(app, play);
openFirstMaze(app, play);
