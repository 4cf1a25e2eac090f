import { spawn } from "node:child_process";
import { pathToFileURL } from "node:url";

/** An opener that is still running after this long is taken to be the browser itself. */
const PATIENCE_MILLISECONDS = 1500;

function opener(): string[] | undefined {
  const { BROWSER, DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (BROWSER) return BROWSER === "none" ? undefined : [BROWSER];
  if (process.platform === "darwin") return ["open"];
  if (process.platform === "win32") return ["rundll32", "url.dll,FileProtocolHandler"];
  return DISPLAY || WAYLAND_DISPLAY ? ["xdg-open"] : undefined;
}

/** Opens a file in the user's browser, without a shell. Resolves to whether there was one. */
export async function openInBrowser(path: string): Promise<boolean> {
  const [program, ...args] = opener() ?? [];
  if (!program) return false;
  const child = spawn(program, [...args, pathToFileURL(path).href], { stdio: "ignore", detached: true });
  child.unref();
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MILLISECONDS, true);
    const finish = (opened: boolean): void => {
      clearTimeout(timer);
      resolve(opened);
    };
    child.on("error", () => finish(false));
    child.on("exit", (status) => finish(status === 0));
  });
}
