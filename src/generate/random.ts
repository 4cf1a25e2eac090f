/** Draws a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/**
 * A small fast counter generator (sfc32), in integer arithmetic that every platform does alike.
 * A seed's maze is promised for every release: neither this nor the order of draws may ever change.
 */
export function seededRandom(seed: number): Random {
  // Scrambled, or near seeds would give near first draws.
  const state = Int32Array.of(scramble(seed), scramble(seed + 0x9e3779b9), scramble(seed + 0x3c6ef372), 1);
  const random: Random = (bound) => {
    const a = state[0];
    const b = state[1];
    const c = state[2];
    const draw = (a + b + state[3]++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + draw;
    return Math.floor(((draw >>> 0) / 2 ** 32) * bound);
  };
  for (let warmUp = 0; warmUp < 12; warmUp++) random(1);
  return random;
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Says yes to exactly `wanted` of the next `total` calls, every such choice being equally likely. */
export function sampler(random: Random, wanted: number, total: number): () => boolean {
  let toPick = wanted;
  let left = total;
  return () => {
    const picked = toPick > 0 && random(left--) < toPick;
    if (picked) toPick--;
    return picked;
  };
}
