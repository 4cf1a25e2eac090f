// Gives the usual symbols their usual roles, and takes numbers between walls for the costs of floor.
import { type Reading, tokensWith } from "./reading.js";
import { type Token, tokenCalled } from "./table.js";
import { isBlock, usualRole, wallLeaning } from "./vocabulary.js";

export function applyUsualRoles(reading: Reading): void {
  const { table, roles } = reading;
  for (const token of tokensWith(reading, undefined)) {
    // A green square is a trail, unless there is only one.
    const role = token.text === "🟩" && token.count > 1 ? "floor" : usualRole(token.text);
    if (role) roles.set(token, role);
  }
  // In a drawing of blocks and floor, digits are labels or costs. Anywhere else they are tiles.
  const hasBlocks = table.tokens.some(({ text }) => isBlock(text));
  const [zero, one] = ["0", "1"].map((text) => tokenCalled(table, text));
  if (zero && !roles.has(zero) && !(hasBlocks && tokensWith(reading, "floor").length > 0))
    roles.set(zero, "floor");
  // An option that names another wall adds to the usual one.
  const isAddedTo = reading.context.options.wall && tokensWith(reading, "wall").length > 0;
  if (one && !roles.has(one) && isAddedTo && !hasBlocks && tokensWith(reading, "floor").length > 0)
    roles.set(one, "wall");
}

/** Many different numbers between walls are the costs of walking there. */
export function findCosts(reading: Reading): void {
  const { table, roles, context } = reading;
  const numbers = table.tokens.filter((token) => /^\d+$/.test(token.text) && roles.get(token) !== "wall");
  const common = numbers.filter(({ count }) => count > 2);
  const areMany =
    common.length >= 3 && common.reduce((sum, { count }) => sum + count, 0) * 4 >= table.ids.length;
  const isWall = (token: Token): boolean =>
    token.count > 2 && !numbers.includes(token) && (isBlock(token.text) || wallLeaning(token.text) > 0);
  if (!areMany || !table.tokens.some(isWall)) return;
  for (const token of numbers) if (!roles.has(token)) roles.set(token, "floor");
  context.note("Read the numbers as floor. They may be costs, but only the steps of a route are counted.");
}
