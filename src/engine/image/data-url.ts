// A file as a data: URL, which is how a level holds an image.

import { fromBase64, toBase64 } from './base64.ts';

export const isDataUrl = (text: string): boolean => /^data:/i.test(text);

export const dataUrlOf = (bytes: Uint8Array, type: string): string =>
  `data:${type};base64,${toBase64(bytes)}`;

/** The type that it claims is ignored. */
export function bytesOfDataUrl(url: string): Uint8Array<ArrayBuffer> {
  const [head] = /^data:[^,]*;base64,/i.exec(url) ?? [];
  if (!head) throw new Error('it must start as data:image/png;base64, or data:image/jpeg;base64, does');
  try {
    return fromBase64(url.slice(head.length));
  } catch {
    throw new Error('its base64 is damaged');
  }
}
