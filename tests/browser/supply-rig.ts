// A page with a Supply and no renderer, for supply.test.ts.

import { carriedOver } from '../../src/app/supply/stand-ins.ts';
import { Supply } from '../../src/app/supply/supply.ts';
import { Recompiler } from '../../src/editor/model/recompile.ts';
import { loadBuiltIn } from '../../src/level/builtin.ts';
import { createState } from '../../src/sim/state.ts';
import { setClock } from '../../src/sim/sun.ts';
import { compile } from '../../src/world/compile.ts';

const rig: any = { errors: [], progress: [], carriedOver, compile, Recompiler, createState, setClock };

rig.open = async (level, scene = {}) => {
  const world = compile(typeof level === 'string' ? await loadBuiltIn(level) : level);
  rig.state = createState(world, scene);
  rig.supply = await Supply.open(world, rig.state, {
    // Like the editor, it draws only when it is told of a change.
    onChange: () => setTimeout(() => rig.follow(), 16),
    onProgress: (share) => rig.progress.push(share),
    onError: (error) => rig.errors.push(error.message),
  });
};
rig.follow = () => rig.supply.follow(rig.state, 0.1);

Object.assign(window, { rig });
