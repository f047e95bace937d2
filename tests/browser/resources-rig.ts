// A page with a ResourceStreamer and no renderer, for resources.test.ts.

import { Recompiler } from '../../src/tools/editor/model/recompile.ts';
import { carriedOver } from '../../src/engine/resources/stand-ins.ts';
import { loadBuiltIn } from '../../src/game/levels/builtin.ts';
import { createState } from '../../src/game/rules/state.ts';
import { setClock } from '../../src/engine/sky/sun.ts';
import { compile } from '../../src/game/levels/compile.ts';
import { openResources } from '../../src/game/resources.ts';
import { skyOf } from '../../src/game/sky.ts';

const rig: any = { errors: [], progress: [], skyOf, compile, Recompiler, createState, setClock, carriedOver };

rig.open = async (level, scene = {}, options = {}) => {
  const world = compile(typeof level === 'string' ? await loadBuiltIn(level) : level);
  rig.state = createState(world, scene);
  rig.streamer = await openResources(world, rig.state, {
    ...options,
    // Like the editor, it draws only when it is told of a change.
    onChange: () => setTimeout(() => rig.follow(), 16),
    onProgress: (share) => rig.progress.push(share),
    onError: (error) => rig.errors.push(error.message),
  });
};
rig.follow = () => rig.streamer.follow(skyOf(rig.state), 0.1);

Object.assign(window, { rig });
