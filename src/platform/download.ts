// Files in and out of the page.

/** Safari reads the address some time after the click. */
const KEEP_ADDRESS_MS = 60_000;

export function saveFile(name: string, contents: Uint8Array | string): void {
  const href = URL.createObjectURL(new Blob([contents as BlobPart], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
}

/** The input of the last picker, until it answers. Some browsers say nothing when one is cancelled. */
let picker: HTMLInputElement | undefined;

/** Opens the file picker. It must be called from a gesture. */
export function pickFiles(onPick: (files: File[]) => void, { accept = '' } = {}): void {
  const input: HTMLInputElement = Object.assign(document.createElement('input'), {
    type: 'file',
    hidden: true,
    multiple: true,
    accept,
    // The page that we are in did not ask for this click.
    onclick: (event: Event) => event.stopPropagation(),
    oncancel: () => input.remove(),
    onchange() {
      input.remove();
      if (input.files?.length) onPick([...input.files]);
    },
  });
  picker?.remove();
  // iOS may collect an input that is not in the document before it answers.
  document.body.append((picker = input));
  input.click();
}
