// The headline and the sentence that say how things stand. Each page has one #status.
import { element, setText } from "./dom.js";

export interface Status {
  title: string;
  detail: string;
  tone?: "good" | "bad";
}

export function showStatus({ title, detail, tone }: Status): void {
  setText("status-title", title);
  setText("status-detail", detail);
  element("status").dataset.tone = tone ?? "";
}
