// The parts of the package that need neither a page nor Node: levels, the simulation, rays and pictures.

export { checkLevel } from './game/check/check.ts';
export { BUDGETS, compare, differenceMap, type Difference } from './engine/image/difference.ts';
export { readPicture } from './engine/image/formats.ts';
export { readKtx2 } from './engine/image/ktx2-read.ts';
export { writeKtx2 } from './engine/image/ktx2-write.ts';
export type { Picture } from './engine/image/picture.ts';
export { readPng, writePng } from './engine/image/png.ts';
export type { SavedPicture } from './engine/image/saved-picture.ts';
export { LEVEL_NAMES, loadBuiltIn } from './game/levels/builtin.ts';
export type { Level, Pose } from './engine/level/format.ts';
export { formatLevel, parseLevel } from './engine/level/load.ts';
export { LevelError, type Problem } from './engine/level/problem.ts';
export { vector, type Vec3 } from './engine/math/vector.ts';
export { metadataOf, recordedScene } from './game/stills/record.ts';
export type { Stage } from './engine/render/renderer.ts';
export type { Shot, Studio } from './game/stills/studio.ts';
export { noInput, type Input } from './game/rules/input.ts';
export { Recorder, type Replay } from './game/rules/recorder.ts';
export { decodeReplay, encodeReplay, Playback } from './game/rules/replay.ts';
export type { Scene } from './game/rules/scene.ts';
export { createState, type State } from './game/rules/state.ts';
export { step } from './game/rules/step.ts';
export { STEP_MS } from './game/rules/tick.ts';
export { compile } from './engine/world/compile.ts';
export { Hit, trace } from './engine/world/trace.ts';
export type { World } from './engine/world/world.ts';
