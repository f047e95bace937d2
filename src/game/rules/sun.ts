// Every level stands where the Pantheon does, under Rome's sun.

import { sunPosition, type Site, type Sun } from '../../engine/sky/sun.ts';

export const ROME: Site = { latitude: 41.8986, longitude: 12.4769 };

/** The sun over Rome at a solar hour of a day. */
export const sunOn = (date: string, hour: number): Sun => sunPosition(ROME, date, hour);
