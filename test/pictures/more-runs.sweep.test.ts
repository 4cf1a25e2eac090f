// The round trips and the damaged files again, with many more random cases.
process.env.RUNS ??= "16";
await import("./round-trip.test.js");
await import("./files.test.js");
