/** The greatest common divisor, where 0 is "nothing seen yet". It finds the pitch of a lattice. */
export function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}
