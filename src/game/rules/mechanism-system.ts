// What `Systems.mechanisms` is, as a page downloads it.

export { createMechanisms, snapshotOf, stepMechanisms } from './mechanisms/index.ts';
