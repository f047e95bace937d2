// Where the built-in materials are at full size. A build generates the files, and takes them along.

const FOLDER = '../../../generated/materials';

/** Vite would make `new URL` of a template into a lookup, which webpack cannot follow. A glob names each file. */
export function materialFile(name: string): URL {
  const addresses = import.meta.glob<string>('../../../generated/materials/*.ktx2', {
    eager: true,
    query: '?url',
    import: 'default',
  });
  const { url: base } = import.meta;
  return new URL(addresses[`${FOLDER}/${name}.ktx2`], base);
}
