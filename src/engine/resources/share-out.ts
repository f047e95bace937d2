// Has a team of workers get through a list, each taking the next item when it is free.

/** The results by name, in the list's order. */
export async function shareOut<Worker, Result>(
  team: readonly Worker[],
  names: readonly string[],
  work: (worker: Worker, name: string) => Result | Promise<Result>,
): Promise<Record<string, Result>> {
  const results: Result[] = [];
  let started = 0;
  await Promise.all(
    team.map(async (worker) => {
      while (started < names.length) {
        const index = started++;
        results[index] = await work(worker, names[index]);
      }
    }),
  );
  return Object.fromEntries(names.map((name, index) => [name, results[index]]));
}
