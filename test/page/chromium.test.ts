// Starting a browser costs more than most tests do, so these share one.
import "./chromium/files.js";
import "./chromium/keeping.js";
import "./chromium/modes.js";
import "./chromium/reading.js";
import "./chromium/trace.js";
