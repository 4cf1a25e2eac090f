import type { Claim } from "../../format.js";

/** Something that a picture does not settle, and the option that would. */
export function doubted(name: string, value: string, says: string, doubt: string): Claim {
  return { says, options: [{ name, value }], doubt };
}
