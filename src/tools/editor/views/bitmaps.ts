// Decodes the level's images for the editor's own canvases, and keeps those that are in use.

import { bitmapOf } from '../store/images.ts';

export class Bitmaps {
  /** Null while it is being decoded, and if it is damaged. */
  private readonly known = new Map<string, ImageBitmap | null>();

  constructor(
    private readonly onLoad: () => void,
    private readonly onError: () => void,
  ) {}

  /** Those that are ready. Any that is not asked for is forgotten. */
  of(urls: readonly string[]): (ImageBitmap | null)[] {
    for (const [url, bitmap] of this.known) {
      if (urls.includes(url)) continue;
      bitmap?.close();
      this.known.delete(url);
    }
    for (const url of urls) if (!this.known.has(url)) this.load(url).then(this.onLoad, this.onError);
    return urls.map((url) => this.known.get(url)!);
  }

  private async load(url: string): Promise<void> {
    this.known.set(url, null);
    const bitmap = await bitmapOf(url);
    if (this.known.has(url)) this.known.set(url, bitmap);
  }
}
