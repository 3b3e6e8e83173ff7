/** Changes a program's source mechanically, with no knowledge of what it means. */

const OPERATORS = {
  '<': '<=',
  '<=': '<',
  '>': '>=',
  '>=': '>',
  '==': '!=',
  '!=': '==',
  '+': '-',
  '-': '+',
  '*': '+',
  '/': '*',
  '%': '/',
  '&&': '||',
  '||': '&&',
  '+=': '-=',
  '-=': '+=',
};

/** Every text that differs by one operator, one constant, or one dropped or swapped line. */
export function mutantsOf(text) {
  const lines = text.split('\n');
  const isStatement = (line = '') => /^ +[^}].*;$/.test(line);
  return lines.flatMap((line, at) => {
    const changed = (to) => ({
      text: lines.with(at, to).join('\n'),
      change: `${line.trim()}  ->  ${to.trim()}`,
    });
    const replaced = ({ index, 0: old }, by) =>
      changed(line.slice(0, index) + by + line.slice(index + old.length));
    // Formats in strings are left alone.
    const code = line.replace(/"[^"]*"/g, (string) => ' '.repeat(string.length));
    return [
      ...[...code.matchAll(/(?<= )[-+*/%<>=!&|]{1,2}(?= )/g)]
        .filter(([sign]) => OPERATORS[sign])
        .map((match) => replaced(match, OPERATORS[match[0]])),
      ...[...code.matchAll(/\b\d+\b/g)].flatMap((match) =>
        [1n, -1n].map((by) => replaced(match, `(${BigInt(match[0]) + by})`)),
      ),
      ...(isStatement(line) ? [changed(';')] : []),
      ...(isStatement(line) && isStatement(lines[at + 1])
        ? [
            {
              text: lines.toSpliced(at, 2, lines[at + 1], line).join('\n'),
              change: `swap ${line.trim()} with ${lines[at + 1].trim()}`,
            },
          ]
        : []),
    ];
  });
}
