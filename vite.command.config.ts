import { defineConfig } from "vite";

// Node takes most of a millisecond to load each module, so the command ships as a few files, not a hundred.
// In the code that they hold, a path from import.meta.url therefore starts in dist/bin.
export default defineConfig({
  logLevel: "warn",
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/bin",
    rolldownOptions: {
      input: { wayout: "src/cli/main.ts" },
      output: {
        chunkFileNames: "[name]-[hash].js",
        codeSplitting: {
          groups: [{ name: "start", test: (id) => !id.endsWith("main.ts"), tags: ["$initial"] }],
        },
      },
    },
  },
});
