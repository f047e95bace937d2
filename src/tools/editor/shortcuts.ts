// Names a key press as the table of commands does, such as `Ctrl+Shift+Z`.

export const PLAY_KEYS = { fromHere: 'P', fromStart: 'Shift+P' };

export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

/** Digits go by position, and so do letters in scripts other than Latin. Shift counts only with a letter. */
export function shortcutOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyPress): string {
  const byPosition =
    code.startsWith('Digit') && !shiftKey && !altKey
      ? code
      : /^[^ -~]$/.test(key) && code.startsWith('Key')
        ? code
        : '';
  const name = byPosition ? byPosition.at(-1)! : key.length === 1 ? key.toUpperCase() : key;
  const isLetter = /^[A-Z]$/.test(name);
  if (altKey && /^\w/.test(name)) return '';
  return `${(ctrlKey || metaKey) && !altKey ? 'Ctrl+' : ''}${shiftKey && isLetter ? 'Shift+' : ''}${name}`;
}

export const isPlayKey = (press: KeyPress): boolean => Object.values(PLAY_KEYS).includes(shortcutOf(press));
