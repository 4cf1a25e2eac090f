// The host and the solution's process exchange lines of JSON. They use pipes of their own for that, so nothing
// that a solution prints or reads can get mixed in.

export const REQUEST_FD = 3;
export const REPLY_FD = 4;
export const MEMORY_BYTES: number = 2 ** 30;
