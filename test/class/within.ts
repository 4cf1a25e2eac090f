/** Does the work with `cwd` as this process's current folder. */
export async function within(cwd, work) {
  const before = process.cwd();
  process.chdir(cwd);
  try {
    return await work();
  } finally {
    process.chdir(before);
  }
}
