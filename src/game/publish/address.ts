// Reads the address that a site is to be published at, as people type it.

import * as v from 'valibot';

const webAddress = v.pipe(v.string(), v.regex(/^https?:\/\/[^\s/.]/i), v.url());

/** Gives the address of its folder. */
export function siteAddress(text: string): URL {
  const typed = text.trim();
  const whole = /^[a-z][\w+.-]*:(?!\d)/i.test(typed) ? typed : `https://${typed}`;
  if (!v.is(webAddress, whole))
    throw new Error(
      `${JSON.stringify(typed.slice(0, 60))} is not a web address, such as https://example.org/museum/`,
    );
  const { origin, pathname } = new URL(whole);
  return new URL(origin + pathname.replace(/(\/|\/index\.html)?$/, '/'));
}
