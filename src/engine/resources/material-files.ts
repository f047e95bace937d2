// Where the built-in materials are at full size. A build generates the files, and takes them along.

export const materialFile = (name: string): URL =>
  new URL(`../../../generated/materials/${name}.ktx2`, import.meta.url);
