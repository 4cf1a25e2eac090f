// Turns a perfect maze into one that keeps the rules of a micromouse contest:
//
// - The start is the bottom-left cell, and is open only to the north.
// - The goal is the centre, a room with one entrance.
// - Every post touches a wall, except the one in the middle of the goal.
// - No chain of walls joins the goal to the outer wall. A mouse that keeps a hand on the wall never gets there.
//
// A seed's maze is promised for every release, so the order of the random draws here may never change.
import { closePassage, type Grid, NONE, neighbour, openPassage, setExits } from "../maze/grid.js";
import { DisjointSets } from "../search/disjoint-sets.js";
import { flood } from "../search/distances.js";
import type { Random } from "./random.js";

/** The size of a classic contest. */
export const CONTEST_SIZE = { rows: 16, cols: 16 } as const;
/** In a smaller maze, the start's own walls would touch the goal. */
export const LEAST_CONTEST_SIDE = 5;
/** The largest contests have 32 cells a side. */
export const MOST_CONTEST_SIDE = 256;

/** An edge between two cells, and the two posts at its ends. Posts are numbered in reading order, as cells are. */
interface Edge {
  at: number;
  next: number;
  side: number;
  posts: [number, number];
}

/** `loops` is the share of the inner walls to knock out, as far as the rules allow. */
export function makeContest(grid: Grid, loops: number, random: Random): void {
  const { rows, cols } = grid;
  const middle = (length: number): number[] => [...new Set([(length - 1) >> 1, length >> 1])];
  const goal = middle(rows).flatMap((row) => middle(cols).map((col) => row * cols + col));
  grid.start = (rows - 1) * cols;

  const edges = shuffledEdges(grid, random);
  const goalSides = ({ at, next }: Edge): number => Number(goal.includes(at)) + Number(goal.includes(next));
  const rim = edges.filter((edge) => goalSides(edge) === 1);
  // Each edge is the east or south side of its cell `at`, so this leaves out the start's east wall.
  const ordinary = edges.filter((edge) => goalSides(edge) === 0 && edge.at !== grid.start);

  for (const edge of edges) {
    if (goalSides(edge) === 2) open(grid, edge);
    else if (goalSides(edge) === 1 || edge.at === grid.start)
      closePassage(grid, edge.at, edge.next, edge.side);
  }
  reconnect(grid, ordinary);
  knockOut(grid, ordinary, edges, Math.round(loops * (rows - 1) * (cols - 1)));
  detachGoal(grid, ordinary, rim);

  // The goal is still shut, so of the two cells at an edge of its rim only the outer one has a level.
  const { levels } = flood(grid, [grid.start]);
  open(
    grid,
    leastBy(rim, ({ at, next }) => -levels[at] - levels[next]),
  );
  setExits(grid, goal);
}

function shuffledEdges(grid: Grid, random: Random): Edge[] {
  const edges: Edge[] = [];
  for (let at = 0; at < grid.cells.length; at++) {
    const southEastPost = at + Math.floor(at / grid.cols) + grid.cols + 2;
    for (const side of [1, 2]) {
      const next = neighbour(grid, at, side);
      if (next === NONE) continue;
      const otherPost = southEastPost - (side === 1 ? grid.cols + 1 : 1);
      const pick = random(edges.length + 1);
      edges.push(edges[pick]);
      edges[pick] = { at, next, side, posts: [otherPost, southEastPost] };
    }
  }
  return edges;
}

const isWall = ({ cells }: Grid, { at, side }: Edge): boolean => !(cells[at] & (1 << side));
const open = (grid: Grid, { at, next, side }: Edge): void => openPassage(grid, at, next, side);

function leastBy(edges: readonly Edge[], measure: (edge: Edge) => number): Edge {
  return edges.reduce((least, edge) => (measure(edge) < measure(least) ? edge : least));
}

/** Walling in the start and the goal has cut the maze into parts. This joins them again, without a loop. */
function reconnect(grid: Grid, edges: readonly Edge[]): void {
  const parts = new DisjointSets(grid.cells.length);
  for (const edge of edges) if (!isWall(grid, edge)) parts.join(edge.at, edge.next);
  for (const edge of edges) if (parts.join(edge.at, edge.next)) open(grid, edge);
}

/** Removes up to `count` of the candidates, but never the last wall that touches a post. */
function knockOut(grid: Grid, candidates: readonly Edge[], edges: readonly Edge[], count: number): void {
  const wallsAtPost = Uint8Array.from({ length: postCount(grid) }, (_, post) => +isOuterPost(grid, post));
  for (const edge of edges) if (isWall(grid, edge)) for (const post of edge.posts) wallsAtPost[post]++;
  let left = count;
  for (const edge of candidates) {
    if (left === 0) return;
    if (!isWall(grid, edge) || edge.posts.some((post) => wallsAtPost[post] < 2)) continue;
    open(grid, edge);
    for (const post of edge.posts) wallsAtPost[post]--;
    left--;
  }
}

/**
 * Breaks every chain of walls from the goal to the outer wall. Walls are joined up one by one, and any that
 * would complete such a chain is removed instead. Those that would open the longest short cuts are joined
 * first, so that they stay, and the way to the goal stays long.
 */
function detachGoal(grid: Grid, edges: readonly Edge[], rim: readonly Edge[]): void {
  const chains = new DisjointSets(postCount(grid));
  const outerPost = 0;
  const goalPost = rim[0].posts[0];
  for (let post = 0; post < postCount(grid); post++)
    if (isOuterPost(grid, post)) chains.join(post, outerPost);
  // The start's east wall, which must stay, ties its north-east post to the outer wall.
  chains.join(grid.start + grid.rows, outerPost);
  for (const { posts } of rim) chains.join(...posts);

  const { levels } = flood(grid, [grid.start]);
  const saving = ({ at, next }: Edge): number => Math.abs(levels[at] - levels[next]);
  const walls = edges.filter((edge) => isWall(grid, edge)).sort((a, b) => saving(b) - saving(a));
  for (const wall of walls) {
    const ends = wall.posts.map((post) => chains.find(post));
    if (ends.includes(chains.find(outerPost)) && ends.includes(chains.find(goalPost))) open(grid, wall);
    else chains.join(...wall.posts);
  }
}

function postCount({ rows, cols }: Grid): number {
  return (rows + 1) * (cols + 1);
}

function isOuterPost({ rows, cols }: Grid, post: number): boolean {
  return Math.floor(post / (cols + 1)) % rows === 0 || (post % (cols + 1)) % cols === 0;
}
