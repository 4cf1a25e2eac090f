import { singlePage } from "../build/config.js";

export default singlePage("page.html");
