// The parts of the package that need neither a page nor Node: levels, the simulation, rays and pictures.

export { checkLevel } from './check/check.ts';
export { BUDGETS, compare, differenceMap, type Difference } from './image/difference.ts';
export { readPicture } from './image/formats.ts';
export { readKtx2 } from './image/ktx2-read.ts';
export { writeKtx2 } from './image/ktx2-write.ts';
export type { Picture } from './image/picture.ts';
export { readPng, writePng } from './image/png.ts';
export type { SavedPicture } from './image/saved-picture.ts';
export { LEVEL_NAMES, loadBuiltIn } from './level/builtin.ts';
export type { Level, Pose } from './level/format.ts';
export { formatLevel, parseLevel } from './level/load.ts';
export { LevelError, type Problem } from './level/problem.ts';
export { vector, type Vec3 } from './math/vector.ts';
export { metadataOf, recordedScene } from './render/record.ts';
export type { Stage } from './render/renderer.ts';
export type { Shot, Studio } from './render/studio.ts';
export { noInput, type Input } from './sim/input.ts';
export { Recorder, type Replay } from './sim/recorder.ts';
export { decodeReplay, encodeReplay, Playback } from './sim/replay.ts';
export type { Scene } from './sim/scene.ts';
export { createState, type State } from './sim/state.ts';
export { step } from './sim/step.ts';
export { STEP_MS } from './sim/tick.ts';
export { compile } from './world/compile.ts';
export { Hit, trace } from './world/trace.ts';
export type { World } from './world/world.ts';
