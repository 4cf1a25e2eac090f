// These searches are written to be read and watched. For an answer, use the library's `solve`.
import { aStar } from "./a-star.js";
import { breadthFirst } from "./breadth-first.js";
import { depthFirst } from "./depth-first.js";
import { wallFollower } from "./wall-follower.js";

export const SEARCHES = { breadthFirst, depthFirst, aStar, wallFollower };
export type SearchName = keyof typeof SEARCHES;
