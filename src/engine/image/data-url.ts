// A file as a data: URL, which is how a level holds an image.

export const isDataUrl = (text: string): boolean => /^data:/i.test(text);

/** As many as may be a function's arguments. */
const SLICE = 8192;

export function dataUrlOf(bytes: Uint8Array, type: string): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += SLICE)
    binary += String.fromCharCode(...bytes.subarray(at, at + SLICE));
  return `data:${type};base64,${btoa(binary)}`;
}

/** The type that it claims is ignored. */
export function bytesOfDataUrl(url: string): Uint8Array<ArrayBuffer> {
  const [head] = /^data:[^,]*;base64,/i.exec(url) ?? [];
  if (!head) throw new Error('it must start as data:image/png;base64, or data:image/jpeg;base64, does');
  let binary: string;
  try {
    binary = atob(url.slice(head.length));
  } catch {
    throw new Error('its base64 is damaged');
  }
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
