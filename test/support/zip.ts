import { crc32, deflateRawSync } from 'node:zlib';

const words = (...values) => Buffer.from(Uint16Array.from(values).buffer);
const longs = (...values) => Buffer.from(Uint32Array.from(values).buffer);

/** A zip of `[name, content, changes]`. A name may be bytes, and `changes` can falsify the header. */
export function zipOf(files) {
  const bodies = [];
  const directory = [];
  let offset = 0;
  for (const [path, content, changes] of files) {
    const name = Buffer.from(path);
    const bytes = Buffer.from(content);
    const packed = deflateRawSync(bytes);
    const { flags = 0, size = bytes.length, crc = crc32(bytes) } = changes ?? {};
    const header = [
      words(20, flags, 8, 0, 33),
      longs(crc, packed.length, size),
      words(name.length, 0),
    ];
    const body = Buffer.concat([longs(0x04034b50), ...header, name, packed]);
    directory.push(longs(0x02014b50), words(20), ...header, words(0, 0, 0), longs(0, offset), name);
    bodies.push(body);
    offset += body.length;
  }
  const listed = Buffer.concat(directory);
  const end = [
    longs(0x06054b50),
    words(0, 0, files.length, files.length),
    longs(listed.length, offset),
    words(0),
  ];
  return Buffer.concat([...bodies, listed, ...end]);
}
