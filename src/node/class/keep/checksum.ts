import { createHash } from "node:crypto";

export const CHECKSUM_LENGTH = 6;

/** Shows a later run whether what we wrote has been edited. It is no defence against forgery. */
export const checksumOf = (data: string | Uint8Array): string =>
  createHash("sha256").update(data).digest("base64url").slice(0, CHECKSUM_LENGTH);
