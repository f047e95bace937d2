// Makes the level's own website, as a zip. Closing the dialog stops the work.

import { h } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../platform/dom.ts';
import { saveFile } from '../../../platform/download.ts';
import { arrivalOf } from '../../../platform/lazy.ts';
import { siteAddress } from '../../../game/publish/address.ts';
import { fileNameOf } from '../store/export.ts';
import { button, type View, type WorkspaceProps } from './controls.ts';

type Stage =
  | { is: 'asking'; fault?: string }
  | { is: 'working'; text: string; share?: number }
  | { is: 'done'; name: string; zip: Uint8Array };

export function Publish({ workspace: { session } }: WorkspaceProps): View {
  const [stage, setStage] = useState<Stage>({ is: 'asking' });
  const field = useRef<HTMLInputElement>(null);
  const work = useRef<AbortController>(null);
  useEffect(() => () => work.current?.abort(), []);

  async function publish(): Promise<void> {
    const { signal } = (work.current = new AbortController());
    const typed = field.current!.value.trim();
    try {
      const address = typed ? siteAddress(typed) : undefined;
      setStage({ is: 'working', text: 'Starting' });
      await session.imagesRead;
      const { level } = session;
      const { siteZip } = await arrivalOf('The publisher', import('../../../game/publish/zip.ts'));
      const onProgress = (text: string, share: number): unknown =>
        signal.aborted || setStage({ is: 'working', text, share });
      const zip = await siteZip(level, { signal, address, onProgress });
      const name = `${fileNameOf(level)}-site.zip`;
      saveFile(name, zip);
      setStage({ is: 'done', name, zip });
    } catch (error) {
      setStage({ is: 'asking', fault: signal.aborted ? undefined : messageOf(error) });
    }
  }

  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (stage.is !== 'working') void publish();
  };
  return h(
    'form',
    { onSubmit },
    h(
      'p',
      null,
      'This makes a website of the level alone, with its light baked, as a zip. It works on any plain host, and offline.',
    ),
    h(
      'label',
      { class: 'address' },
      'Its address, if you know it. Previews of a link need this for their picture.',
      h('input', {
        ref: field,
        type: 'text',
        inputMode: 'url',
        placeholder: 'https://example.org/museum/',
        readOnly: stage.is === 'working',
      }),
    ),
    stage.is === 'asking' && [
      stage.fault && h('p', { role: 'alert' }, stage.fault),
      h('p', null, h('button', { class: 'primary' }, 'Make the zip')),
    ],
    stage.is === 'working' && [
      h('p', { role: 'status' }, `${stage.text}…`),
      h(
        'p',
        { class: 'working' },
        h('progress', { value: stage.share, 'aria-label': 'Progress' }),
        button('Stop', () => work.current?.abort()),
      ),
    ],
    stage.is === 'done' && [
      h(
        'p',
        { role: 'status' },
        `${stage.name} (${(stage.zip.length / 1e6).toFixed(1)} MB) is in your downloads. Unzip it into a folder of your web host: its index.html does not run from a disk.`,
      ),
      h(
        'p',
        null,
        button('Save it again', () => saveFile(stage.name, stage.zip)),
      ),
    ],
  );
}
