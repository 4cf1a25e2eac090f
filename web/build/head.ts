// What every page's index.html has in common. It goes in place of `<!-- head -->` and `<!-- icon NAME -->`.
import type { Plugin } from "vite";
import { ICONS, type IconName } from "../shared/icons.js";

/** A Content Security Policy, by directive. */
export type Policy = Record<string, string>;

/** No page may make a network request. */
const POLICY: Policy = {
  "default-src": "'none'",
  "script-src": "'unsafe-inline'",
  "style-src": "'unsafe-inline'",
  "img-src": "data:",
  "form-action": "'none'",
  "base-uri": "'none'",
};

const FAVICON = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' fill='none' stroke='#4a74e0' stroke-width='2.6' stroke-linecap='round' stroke-linejoin='round'><path d='${ICONS.logo}'/></svg>`;

function iconOf(_comment: string, name: IconName): string {
  if (!(name in ICONS)) throw new Error(`There is no icon called ${name} in web/shared/icons.ts.`);
  return `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;
}

/** `ownPolicy` has the directives in which this page needs more than the others. */
export function commonHead(ownPolicy: Policy): Plugin {
  const policy = Object.entries({ ...POLICY, ...ownPolicy }).map((directive) => directive.join(" "));
  const head = `<meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="color-scheme" content="light dark">
    <meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
    <link rel="icon" href="data:image/svg+xml,${encodeURIComponent(FAVICON)}">
    <link rel="stylesheet" href="../shared/styles/theme.css">
    <link rel="stylesheet" href="../shared/styles/controls.css">
    <link rel="stylesheet" href="../shared/styles/parts.css">`;
  return {
    name: "common-head",
    transformIndexHtml: {
      order: "pre",
      handler: (html) => html.replace("<!-- head -->", head).replace(/<!-- icon (\w+) -->/g, iconOf),
    },
  };
}
