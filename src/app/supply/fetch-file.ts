// Downloads one of the game's own files.

export async function fetchFile(url: URL): Promise<Blob> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await response.blob();
  } catch (cause) {
    throw new Error(
      `${url.pathname.split('/').at(-1)} could not be downloaded: ${(cause as Error).message}`,
      { cause },
    );
  }
}
