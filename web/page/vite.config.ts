import { singlePage } from "../build/config.js";

export default singlePage("page.html", { policy: { "worker-src": "blob: data:", "img-src": "blob: data:" } });
