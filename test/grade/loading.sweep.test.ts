import { test } from "vitest";
import { expectToLoad, OTHER_CASES } from "./loading-cases.js";

test.concurrent.for(OTHER_CASES)("loading copes with %s, and leaves no litter", expectToLoad);
