// Small levels that once went wrong, and runs that the first release recorded on two of them.

import { readFileSync } from 'node:fs';

export const faultFile = (name) => readFileSync(new URL(`faults/${name}`, import.meta.url));
export const faultText = (name) => faultFile(`${name}.json`).toString();
export const faultLevel = (name) => JSON.parse(faultText(name));
