// See ../build/worker-scripts.ts.
declare module "*?script" {
  const text: string;
  export default text;
}
