// The rules for heliostats, receivers, doors and gnomons are no part of the page's first script, since the Rotunda has
// none. levels/compile.ts brings them, so they are here before any world that needs them.

import type * as rules from './mechanisms/index.ts';

export const loaded = {} as { mechanisms?: typeof rules };
