// The files of a drop, with those inside any folder of it.

/** Enough for a level's folder, and an end to a drop of somebody's whole disk. */
const MOST_ENTRIES = 5000;

/** Taken during the event, after which a browser forgets them. */
export interface Dropped {
  readonly files: readonly File[];
  readonly entries?: readonly (FileSystemEntry | null)[];
}

/** A file from inside a folder has its path as its name. */
export async function filesOf({ files, entries = [] }: Dropped): Promise<File[]> {
  const queue = entries.filter((entry): entry is FileSystemEntry => !!entry?.isDirectory);
  const found = files.filter((file) => !queue.some(({ name }) => name === file.name));
  for (const entry of queue) {
    if (entry.isFile) {
      const file = await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
      found.push(new File([file], entry.fullPath.slice(1)));
      continue;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    for (
      let batch;
      (batch = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle))).length > 0;
    ) {
      queue.push(...batch.filter(({ name }) => !name.startsWith('.') && name !== 'node_modules'));
      if (queue.length > MOST_ENTRIES)
        throw new Error(`A dropped folder may hold ${MOST_ENTRIES} files at most.`);
    }
  }
  return found;
}

/** The level among several files: the `.json` nearest the top. Failing that, the first file. */
export function mainFileOf(files: readonly File[]): File {
  const depthOf = ({ name }: File): number => name.split('/').length;
  const levels = files.filter(
    ({ name }) => /\.json$/i.test(name) && !/(schema|views|package(-lock)?)\.json$/.test(name),
  );
  const top = Math.min(...levels.map(depthOf));
  const nearest = levels.filter((file) => depthOf(file) === top);
  if (nearest.length > 1)
    throw new Error(
      `${nearest[0].name} and ${nearest[1].name} came together. Open one level at a time, with its images.`,
    );
  if (files.length === 0) throw new Error('This folder is empty.');
  return nearest[0] ?? files[0];
}
