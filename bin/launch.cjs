#!/usr/bin/env node
// Runs the bundle beside it from V8's cache, which saves parsing it. Another version
// of Node ignores the cache, and parses the bundle as usual.
const { readFileSync, writeFileSync } = require('node:fs');
const { Script } = require('node:vm');

const bundle = __filename.replace(/\.cjs$/, '-bundle');
const options = { filename: `${bundle}.cjs`, cachedData: readFileSync(`${bundle}.cache`) };
const script = new Script(readFileSync(options.filename, 'latin1'), options);
// Only build.js sets this.
if (process.env.NUMHOP_SAVE_CACHE)
  process.on('exit', () => writeFileSync(`${bundle}.cache`, script.createCachedData()));
script.runInThisContext()(module, require, __dirname);
