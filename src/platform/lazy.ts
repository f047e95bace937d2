// What is downloaded only when it is wanted may fail to arrive, and browsers say so in no useful words.

/** Takes an `import()` or a `fetch()`, and what to call it in a sentence. */
export const arrivalOf = <Module>(what: string, loading: Promise<Module>): Promise<Module> =>
  loading.catch((cause: unknown) => {
    throw new Error(`${what} could not be downloaded. Reload when you are back online.`, { cause });
  });
