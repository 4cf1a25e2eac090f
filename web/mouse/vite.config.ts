import { singlePage } from "../build/config.js";

export default singlePage("mouse.html");
