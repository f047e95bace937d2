// The minifier moves a declared function that has one caller into that caller, where every call makes a new closure.
// It leaves a constant where it stands, so the code that runs on each frame has its functions turned into constants.

import type { Plugin } from 'vite';

export const standingFunctions: Plugin = {
  name: 'standing-functions',
  apply: 'build',
  transform: {
    filter: { id: /\/src\/(sim|view|render\/cpu|world\/(collision|contacts|travel|trace))\b/ },
    handler: (code) => ({
      code: code.replace(/^(export )?function (\w+)\(([^]*?^\})/gm, '$1const $2 = function ($3;'),
      map: null,
    }),
  },
};
