// The fields of one of the level's own materials.

import { h } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { pickFiles } from '../../../platform/download.ts';
import type { ImageMaterial } from '../../../engine/level/format.ts';
import { DEFAULT_ROUGHNESS } from '../../../engine/materials/own.ts';
import { renamedMaterial, usesOf } from '../model/materials.ts';
import { replaceImage } from '../pictures.ts';
import { bitmapOf } from '../store/images.ts';
import { button, note, row, textField, type View } from './controls.ts';
import type { Form } from './form.ts';

/** Pixels. */
const SWATCH = { width: 572, height: 200 };

/** The image as it repeats, so that any seam shows. */
function Swatch({ image, size: [across, up] }: ImageMaterial): View {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    const draw = (bitmap: ImageBitmap): void => {
      const scale = SWATCH.height / 1.5 / Math.sqrt(across * up);
      const pattern = context.createPattern(bitmap, 'repeat')!;
      pattern.setTransform({ a: (scale * across) / bitmap.width, d: (scale * up) / bitmap.height });
      context.reset();
      Object.assign(context, { fillStyle: pattern, imageSmoothingQuality: 'medium' });
      context.fillRect(0, 0, SWATCH.width, SWATCH.height);
      bitmap.close();
    };
    // The 3D view reports an image that is damaged.
    bitmapOf(image).then(draw, () => {});
  }, [image, across, up]);
  return h('canvas', {
    ref: canvas,
    class: 'swatch',
    role: 'img',
    'aria-label': 'The image, repeated',
    ...SWATCH,
  });
}

export function materialForm(form: Form): View {
  const { session } = form;
  const name = form.path[1] as string;
  const uses = usesOf(session.level, name).length;
  const rename = (text: string): unknown =>
    session.edit('Name', ({ level }) => renamedMaterial(level, name, text.trim()));
  const replace = (): void =>
    pickFiles(([file]) => void replaceImage(session, name, file), { accept: 'image/*' });
  return [
    h(Swatch, form.get<ImageMaterial>()),
    row('Name', textField('Name', name, rename)),
    row('Size, metres', form.field('Size across', ['size', 0]), form.field('Size up', ['size', 1])),
    form.number('Roughness', ['roughness'], `${DEFAULT_ROUGHNESS}; 0 is polished`),
    form.number('Relief', ['relief'], 'metres, such as 0.01'),
    row('Image', button('Replace…', replace)),
    note(
      uses > 0
        ? `Used in ${uses} ${uses > 1 ? 'places' : 'place'}. If it is deleted, those faces go back to their defaults.`
        : 'Not used yet. Select a room or a solid, and choose it under Paint.',
    ),
  ];
}
