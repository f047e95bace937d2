// The library's encoder alone, so that no worker carries its decoder.

declare module 'jpeg-js/lib/encoder.js' {
  export { encode as default } from 'jpeg-js';
}
