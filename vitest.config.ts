import { defineConfig } from "vitest/config";

export default defineConfig({
  // Many tests start real processes, which a busy machine makes slow.
  test: { include: ["test/**/*.test.ts"], testTimeout: 120_000, hookTimeout: 120_000 },
});
