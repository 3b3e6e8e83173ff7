/** SHA-256 in hex. The module is loaded only here, as that would slow every command's start. */
export function digest(text: string): string {
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(text).digest('hex');
}
