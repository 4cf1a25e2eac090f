// Try mazes of your own: edit the main section below, then run `npm run pathfinder`.
import { fileURLToPath } from "node:url";
import { canEscape, escapeRoute, Position } from "wayout";
import { drawText } from "wayout/draw";

export { canEscape, escapeRoute };

// The main section. maze[row][col] has (0,0) at the top left, and every door opens from both sides.
if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const maze = [
    [new Position({ east: true }), new Position({ west: true, south: true })],
    [new Position({ east: true, exit: true }), new Position({ north: true, west: true })],
  ];

  if (canEscape(maze)) {
    const route = escapeRoute(maze);
    console.log(drawText(maze, { route }));
    console.log(route);
  } else {
    console.log(drawText(maze, { reachable: true }));
    console.log("There is no way out.");
  }
}
