// The parser turns every word that JavaScript can read as a number into one, so that `0x480` and a folder
// called `007` would arrive as 1152 and 7. It also takes `-13.5,41.8,121.5,9` for a cluster of flags. Such words
// go through it behind a mark, and so come out as they were typed.

/** No argument can hold this character. */
const MARK = '\0';

const wouldBeMisread = (value: string): boolean => !Number.isNaN(Number(value)) || /^-[\d.]/.test(value);

export function marked(word: string): string {
  const [, flag = '', value] = /^(--?[a-z-]+=)?(.*)$/s.exec(word)!;
  return wouldBeMisread(value) ? flag + MARK + value : word;
}

export const unmarked = (text: string): string => text.replaceAll(MARK, '');
