import { defineConfig } from "vitest/config";

const SWEEPS = "test/**/*.sweep.test.ts";

export default defineConfig({
  test: {
    // Vitest would leave a core idle, which on a small machine is half of it.
    maxWorkers: "100%",
    // Loading the source afresh for each file would add half as much again to the time.
    isolate: false,
    // Many tests start real processes, which a busy machine makes slow.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: "quick", include: ["test/**/*.test.ts"], exclude: [SWEEPS] } },
      { extends: true, test: { name: "sweeps", include: [SWEEPS] } },
    ],
  },
});
