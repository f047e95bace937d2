// A page with a ResourceStreamer and no renderer, for supply.test.ts.

import { carriedOver } from '../../src/engine/resources/stand-ins.ts';
import { ResourceStreamer } from '../../src/engine/resources/resource-streamer.ts';
import { Recompiler } from '../../src/tools/editor/model/recompile.ts';
import { loadBuiltIn } from '../../src/game/levels/builtin.ts';
import { createState } from '../../src/game/rules/state.ts';
import { setClock } from '../../src/engine/sky/sun.ts';
import { compile } from '../../src/game/levels/compile.ts';

const rig: any = { errors: [], progress: [], carriedOver, compile, Recompiler, createState, setClock };

rig.open = async (level, scene = {}) => {
  const world = compile(typeof level === 'string' ? await loadBuiltIn(level) : level);
  rig.state = createState(world, scene);
  rig.supply = await ResourceStreamer.open(world, rig.state, {
    // Like the editor, it draws only when it is told of a change.
    onChange: () => setTimeout(() => rig.follow(), 16),
    onProgress: (share) => rig.progress.push(share),
    onError: (error) => rig.errors.push(error.message),
  });
};
rig.follow = () => rig.supply.follow(rig.state, 0.1);

Object.assign(window, { rig });
