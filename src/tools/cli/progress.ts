// A progress bar for long work. It goes to standard error, and only to a terminal, so output stays clean for pipes.

/** Work that ends sooner than this shows no bar. */
const PATIENCE_MS = 300;

/** Runs `work`, which reports the share that it has done, from 0 to 1. */
export async function withProgress<T>(
  label: string,
  work: (report: (share: number) => void) => Promise<T>,
): Promise<T> {
  if (!process.stderr.isTTY) return work(() => {});
  const { default: progress } = await import('cli-progress');
  const bar = new progress.SingleBar(
    { format: `${label} {bar} {percentage}%, {eta_formatted} left`, clearOnComplete: true, linewrap: true },
    progress.Presets.shades_classic,
  );
  const start = performance.now();
  try {
    return await work((share) => {
      if (bar.isActive) bar.update(share);
      else if (performance.now() - start > PATIENCE_MS) bar.start(1, share);
    });
  } finally {
    bar.stop();
  }
}
