// What the owner of a ResourceStreamer gives it, and hears from it.

export interface StreamerOptions {
  /** From `fetchPreview`, if that was called ahead so as to download while the level compiles. */
  preview?: Promise<Blob>;
  /** A file from `rotunda bake`. It is used if it was made for the level as it now is. */
  bake?: URL;
  /** The share of the full detail that has arrived, from 0 to 1. */
  onProgress?: (share: number) => void;
  /** The resources has changed, so a still picture should be drawn again. */
  onChange?: () => void;
  /** Something could not be loaded. The resources stays usable. */
  onError?: (error: Error) => void;
  /** Awaited before each step of the bake that follows an edit. */
  pace?: () => Promise<void>;
}
