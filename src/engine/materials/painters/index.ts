// Every material's painter, under the material's name.

export * from './building.ts';
export * from './carving.ts';
export * from './clouds.ts';
export * from './coffers.ts';
export * from './fittings.ts';
export * from './floors.ts';
export * from './ground.ts';
export * from './hieroglyphs.ts';
export * from './houses.ts';
export * from './inscription.ts';
export * from './masonry.ts';
export * from './shrine.ts';
export * from './surfaces.ts';
export * from './walls.ts';
