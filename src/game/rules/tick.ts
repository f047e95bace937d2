// The length of the simulation's fixed step.

export const STEP_MS = 16;
export const STEP_SECONDS = STEP_MS / 1000;
