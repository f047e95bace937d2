// Where a level says that an image is. A level may come from anyone, so it can name only what is in its own folder.

import { LIMITS } from './limits.ts';

const HOW =
  'Put the image in the level\'s folder, and give its name, such as "tiles.png" or "images/tiles.png".';

/** The folders and the file that a path goes through. Either slash divides them. Throws a sentence if it is no such path. */
export function stepsOf(path: string): string[] {
  // In "images\tiles.png", JSON has taken the backslash and the t for a tab.
  const plain = path
    .replaceAll(/[\b\f\n\r\t](?=.)/g, (code) => JSON.stringify(code).slice(1, -1))
    .trim()
    .replaceAll('\\', '/');
  if (plain.length > LIMITS.text) throw new Error(`A path may have ${LIMITS.text} characters at most.`);
  if (/^([a-z]:|file:|~\/|\/(?!\/))/i.test(plain))
    throw new Error(`This path does not start from the level's folder. ${HOW}`);
  if (/^([a-z][a-z\d+.-]*:|\/\/|www\.[^/]+\/)/i.test(plain))
    throw new Error(`This is a web address, and a level fetches nothing from elsewhere. ${HOW}`);
  if (/\p{Cc}/u.test(plain)) throw new Error('This path holds a control character.');
  const steps: string[] = [];
  for (const step of plain.split('/')) {
    if (step === '..' && !steps.pop()) throw new Error(`This path leaves the level's folder. ${HOW}`);
    if (!['', '.', '..'].includes(step)) steps.push(step);
  }
  if (steps.length === 0) throw new Error(`This names no file. ${HOW}`);
  return steps;
}
