// Files in and out of the page.

import { h } from './dom.ts';

/** Safari reads the address some time after the click. */
const KEEP_ADDRESS_MS = 60_000;

export function saveFile(name: string, contents: Uint8Array | string): void {
  const href = URL.createObjectURL(new Blob([contents as BlobPart], { type: 'application/octet-stream' }));
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
}

/** Opens the file picker. It must be called from a gesture. */
export function pickFile(onPick: (file: File) => void): void {
  const input: HTMLInputElement = h('input', {
    type: 'file',
    change: () => input.files?.[0] && onPick(input.files[0]),
  });
  input.click();
}
