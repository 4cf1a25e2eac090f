// Starting a browser costs more than most tests do, so these share one.
import "./chromium/assignment.js";
import "./chromium/keeping.js";
import "./chromium/page.js";
import "./chromium/python.js";
import "./chromium/using.js";
