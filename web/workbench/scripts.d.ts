// See `workerScripts` in ../build/workbench-plugins.ts.
declare module "*?script" {
  const text: string;
  export default text;
}
