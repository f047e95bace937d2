// The library's two halves, so that a worker that only decodes does not carry the encoder.

declare module 'jpeg-js/lib/decoder.js' {
  export { decode as default } from 'jpeg-js';
}

declare module 'jpeg-js/lib/encoder.js' {
  export { encode as default } from 'jpeg-js';
}
