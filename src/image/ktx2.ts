// KTX2 pictures, both ways. A page that only saves frames imports ktx2-write.ts and leaves the reader out.

export { readKtx2 } from './ktx2-read.ts';
export { writeKtx2 } from './ktx2-write.ts';
