// Each page is handed out on its own, so it carries the notices of everything bundled into it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const read = (path: string | URL): string => readFileSync(path, "utf8").trim();

/** A package with no licence file, such as omggif, must have its terms in the line comments that open its code. */
function licenceIn(folder: string, code = ""): string {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (file) return read(join(folder, file));
  const heading = /^(?:\/\/.*\r?\n)+/.exec(code)?.[0].replace(/^\/\/ ?/gm, "");
  if (heading && /permission/i.test(heading)) return heading.trim();
  throw new Error(`${folder} is bundled into the page, but has no licence file.`);
}

/** `collect` goes into the page's build and into its worker's. `insert` fills the page's licence section. */
export function licences(given: Record<string, string>): { collect: () => Plugin; insert: Plugin } {
  const notices = new Map([
    ["wayout", new Set([licenceIn(fileURLToPath(new URL("../..", import.meta.url)))])],
    ...Object.entries(given).map(([name, text]) => [name, new Set([text])] as const),
  ]);

  function addModule(id: string): void {
    const [path] = id.split("?");
    const [folder, name] = /^[^\0]*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path) ?? [];
    if (!folder) return;
    const texts = notices.get(name) ?? new Set([licenceIn(folder, read(path))]);
    // A file may come under other terms than its package, as jpeg-js's decoder does.
    for (const [comment] of read(path)
      .slice(0, 5000)
      .matchAll(/\/\*[\s\S]*?\*\//g)) {
      if (/copyright/i.test(comment)) texts.add(comment.slice(2, -2).trim());
    }
    notices.set(name, texts);
  }

  function allNotices(): string {
    const sections = [...notices]
      .map(([name, texts]) => `== ${name} ==\n\n${[...texts].join("\n\n")}`)
      .sort();
    if (sections.some((text) => text.includes("Apache License")))
      sections.push(read(new URL("apache-2.0.txt", import.meta.url)));
    return sections.join("\n\n").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  }

  return {
    collect: () => ({
      name: "collect-licences",
      renderChunk: (_, chunk) => void chunk.moduleIds.forEach(addModule),
    }),
    insert: {
      name: "insert-licences",
      transformIndexHtml: { order: "post", handler: (html) => html.replace("<!-- licences -->", allNotices) },
    },
  };
}
