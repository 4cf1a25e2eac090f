import { expect, test } from "vitest";
import { tryClass, tryKit } from "./examples.js";

test.for(["cellar", "hedges", "robot"])("the kit for %s tests a solution", async (name, context) => {
  expect(await tryKit(name, context)).not.toContain("several exits");
});

test.for(["cellar", "hedges", "robot"])("a class that was set %s is marked for upload", tryClass);
