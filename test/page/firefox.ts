// Opens any of the built pages in Firefox, for a smoke test. Playwright drives only its own patched build of
// Firefox, so this speaks WebDriver BiDi to the ordinary one. Every test fails on a console error.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished } from "vitest";
import WebSocket from "ws";
import { eventually, findBrowser } from "./browser.js";

const firefox = findBrowser("Firefox", "WAYOUT_FIREFOX", ["firefox", "firefox-esr"]);

export const firefoxTest = firefox.test;

/** WebDriver's codes for the keys that type no character. */
const KEYS = {
  Enter: "\uE007",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

async function launch() {
  const profile = mkdtempSync(join(tmpdir(), "wayout-firefox-"));
  const flags = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"];
  const child = spawn(firefox.path, flags, { stdio: ["ignore", "ignore", "pipe"] });
  const ended = once(child, "exit");
  onTestFinished(async () => {
    child.kill();
    await ended;
    rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
  });
  for await (const line of createInterface(child.stderr)) {
    const address = /WebDriver BiDi listening on (\S+)/.exec(line)?.[1];
    if (!address) continue;
    child.stderr.resume();
    return address;
  }
  throw new Error("Firefox stopped before it could be driven.");
}

/** Returns a function that sends a command, and resolves to its result. */
async function connect(address, onEvent) {
  const socket = new WebSocket(`${address}/session`);
  await once(socket, "open");
  const waiting = [];
  socket.on("message", (data) => {
    const message = JSON.parse(String(data));
    if (message.type === "event") onEvent(message.params);
    else if (message.type === "error") waiting[message.id].reject(new Error(message.message));
    else waiting[message.id].resolve(message.result);
  });
  return (method, params) =>
    new Promise((resolve, reject) => {
      const id = waiting.push({ resolve, reject }) - 1;
      socket.send(JSON.stringify({ id, method, params }));
    });
}

export async function openInFirefox(url) {
  const faults = [];
  const send = await connect(await launch(), ({ level, text }) => level === "error" && faults.push(text));
  onTestFinished(() => expect(faults).toEqual([]));
  await send("session.new", { capabilities: {} });
  await send("session.subscribe", { events: ["log.entryAdded"] });
  const { context } = await send("browsingContext.create", { type: "tab" });
  await send("browsingContext.setViewport", { context, viewport: { width: 1200, height: 800 } });
  await send("browsingContext.navigate", { context, url, wait: "complete" });

  /** Runs a function in the page. Its arguments and its result must be fit for JSON. */
  async function evaluate(run, ...args) {
    const { result, exceptionDetails } = await send("script.evaluate", {
      expression: `(async () => JSON.stringify(await (${run})(...${JSON.stringify(args)}) ?? null))()`,
      target: { context },
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.text);
    return JSON.parse(result.value);
  }
  const act = (type, actions) =>
    send("input.performActions", { context, actions: [{ type, id: type, actions }] });

  return {
    evaluate,
    /** Polls the text of the first element that a CSS selector finds. Follow it with a matcher. */
    textOf: (selector) =>
      eventually(() => evaluate((css) => document.querySelector(css)?.textContent, selector)),
    async click(selector) {
      const [x, y] = await evaluate((css) => {
        document.querySelector(css).scrollIntoView({ block: "nearest" });
        const { left, top, width, height } = document.querySelector(css).getBoundingClientRect();
        return [left + width / 2, top + height / 2].map(Math.round);
      }, selector);
      const button = 0;
      await act("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button },
        { type: "pointerUp", button },
      ]);
    },
    /** Presses keys that are given with spaces between, as in "d d Space ArrowLeft". */
    keys: (names) =>
      act(
        "key",
        names.split(" ").flatMap((name) =>
          ["keyDown", "keyUp"].map((type) => ({
            type,
            value: name === "Space" ? " " : (KEYS[name] ?? name),
          })),
        ),
      ),
    reload: () => send("browsingContext.reload", { context, wait: "complete" }),
    pdf: async (options = {}) =>
      Buffer.from((await send("browsingContext.print", { context, ...options })).data, "base64"),
  };
}
