// The language's layer of containment, for JavaScript. Node's permissions guard files and programs. This closes
// what they leave open, and says in plain words what a solution was refused.
import { createRequire, isBuiltin, syncBuiltinESMExports } from "node:module";

const require = createRequire(import.meta.url);
const NETWORK = "use the network";

class Refusal extends Error {
  constructor(readonly action: string) {
    super(`A solution may not ${action}.`);
  }
}

function refuse(action: string, owner: object, names: readonly string[]): void {
  for (const name of names.filter((each) => each in owner)) {
    // Not an arrow, since it may stand in for a class.
    function refused(): never {
      throw new Refusal(action);
    }
    Object.defineProperty(owner, name, { value: refused, writable: true, configurable: true });
  }
}

/** Call it once the runner's own threads have started. */
export function closeGaps(): void {
  const [net, dns] = [require("node:net"), require("node:dns")];
  refuse(NETWORK, net.Socket.prototype, ["connect"]);
  refuse(NETWORK, net.Server.prototype, ["listen"]);
  refuse(NETWORK, require("node:dgram").Socket.prototype, ["bind", "connect", "send"]);
  refuse(NETWORK, globalThis, ["fetch", "WebSocket", "EventSource"]);
  for (const owner of [dns, dns.promises, dns.Resolver.prototype, dns.promises.Resolver.prototype]) {
    const lookups = Object.getOwnPropertyNames(owner).filter((name) =>
      /^(lookup|resolve|reverse)/.test(name),
    );
    refuse(NETWORK, owner, lookups);
  }
  // A new thread would have none of these guards.
  refuse("start a thread", require("node:worker_threads"), ["Worker"]);
  refuse("start a thread", require("node:module"), ["register"]);
  // The permissions would follow a link out of the folder.
  refuse("make a link", require("node:fs"), ["symlink", "symlinkSync"]);
  refuse("make a link", require("node:fs/promises"), ["symlink"]);
  // The permissions do not cover the files of a database.
  if (isBuiltin("node:sqlite")) refuse("open a database", require("node:sqlite"), ["DatabaseSync"]);
  refuse("signal a program", process, ["kill", "_kill", "_debugProcess"]);
  syncBuiltinESMExports();
}

const ACTIONS: Record<string, string> = {
  FileSystemRead: "read",
  FileSystemWrite: "write or delete",
  ChildProcess: "start a program",
};

/** What the solution tried to do, if this error is the refusal of it. */
export function actionRefusedBy(error: unknown): string | undefined {
  if (error instanceof Refusal) return error.action;
  const { code, permission, resource } = Object(error) as Record<string, string | undefined>;
  if (code !== "ERR_ACCESS_DENIED") return undefined;
  const action = ACTIONS[permission ?? ""] ?? "use a part of Node that reaches outside its folder";
  return permission?.startsWith("File") ? `${action} ${JSON.stringify(resource)}` : action;
}
