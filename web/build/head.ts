// What every page's index.html has in common. It goes in place of `<!-- head -->` and `<!-- logo -->`.
import type { Plugin } from "vite";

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

const SPIRAL = "<path d='M21 9V3H3v18h18v-6H9V9h6'/>";
const ICON = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' fill='none' stroke='#4a74e0' stroke-width='2.6' stroke-linecap='round' stroke-linejoin='round'>${SPIRAL}</svg>`;
const LOGO = `<svg viewBox="0 0 24 24" aria-hidden="true">${SPIRAL}</svg>`;

/** `ownPolicy` has the directives in which this page needs more than the others. */
export function commonHead(ownPolicy: Policy): Plugin {
  const policy = Object.entries({ ...POLICY, ...ownPolicy }).map((directive) => directive.join(" "));
  const head = `<meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="color-scheme" content="light dark">
    <meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
    <link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
    <link rel="stylesheet" href="../shared/styles/theme.css">
    <link rel="stylesheet" href="../shared/styles/controls.css">
    <link rel="stylesheet" href="../shared/styles/parts.css">`;
  return {
    name: "common-head",
    transformIndexHtml: {
      order: "pre",
      handler: (html) => html.replace("<!-- head -->", head).replace("<!-- logo -->", LOGO),
    },
  };
}
