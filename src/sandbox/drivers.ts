/** Code that calls a LeetCode or Programmers function with the case on standard input. */

/** The function that a judge calls, with the types of its parameters. */
export interface Signature {
  readonly name: string;
  readonly parameters: readonly ('int' | 'string' | 'int[]' | 'String[]')[];
}

/** The input is split into words. The last few are the single arguments, and any others the list. */
export interface Driven {
  readonly name: string;
  readonly singles: number;
  readonly hasList: boolean;
  readonly strings: boolean;
  /** The function is a method of `class Solution`. */
  readonly inClass: boolean;
}

const READS_INPUT =
  /\binput\s*\(|stdin|readFileSync|readline|System\.in\b|\bcin\b|\bscanf\b|\bopen\s*\(\s*0/;

const PRINTS = /print|stdout|console\.log|\bcout\b|\bputs\b|\bwrite|\bmain\b/i;

/** Undefined for a whole program, which reads its own input and prints. A template's unused reader is none. */
export function signatureIn(code: string, signature?: Signature): Driven | undefined {
  const { name: call, parameters = [] } = signature ?? {};
  const whole = READS_INPUT.test(code) && PRINTS.test(code);
  if (call === undefined || !new RegExp(`\\b${call}\\b`).test(code) || whole) return undefined;
  const inClass = /\b(?:class|struct)\s+Solution\b/.test(code);
  return {
    name: call,
    singles: parameters.filter((type) => !type.endsWith('[]')).length,
    hasList: parameters.some((type) => type.endsWith('[]')),
    strings: parameters.includes('string'),
    inClass,
  };
}

function callOf(
  { name, singles, hasList, inClass }: Driven,
  owner: string,
  single: (fromEnd: number) => string,
): string {
  const args = [
    ...(hasList ? ['items'] : []),
    ...Array.from({ length: singles }, (_, at) => single(singles - at)),
  ];
  return `${inClass ? owner : ''}${name}(${args.join(', ')})`;
}

/** These judges import the usual modules themselves, and ignore what a function prints. */
export function pythonDriver(signature: Driven): string {
  const modules = ['typing', 'collections', 'functools', 'itertools', 'heapq', 'bisect', 'math'];
  return `import re, runpy, sys
names = {}
exec("import sys, ${modules.join(', ')}\\n${modules.map((name) => `from ${name} import *\\n`).join('')}del pow", names)
words = [${signature.strings ? 'word' : 'int(word)'} for word in re.findall(r"-?\\d+", sys.stdin.read())]
items = words[:-${signature.singles}]
out, sys.stdout = sys.stdout, sys.stderr
sys.setrecursionlimit(100000)
globals().update({name: value for name, value in runpy.run_path("solution.py", names).items() if name in ("Solution", "${signature.name}")})
print(${callOf(signature, 'Solution().', (back) => `words[-${back}]`)}, file=out)
`;
}

export function withJavaScriptDriver(source: string, signature: Driven): string {
  return `console.log = console.error; ${source}
;{
  const text = process.getBuiltinModule('node:fs').readFileSync(0, 'utf8');
  const words = text.match(/-?\\d+/g).map(${signature.strings ? 'String' : 'Number'});
  const items = words.slice(0, -${signature.singles});
  process.stdout.write(${callOf(signature, 'new Solution().', (back) => `words.at(-${back})`)} + '\\n');
}
`;
}

export function cppDriver(signature: Driven): string {
  const headers =
    'algorithm array bitset climits cmath cstdint cstdio cstring deque functional iostream list map numeric queue set sstream stack string tuple unordered_map unordered_set vector';
  const type = signature.strings ? 'std::string' : 'int';
  return `${headers
    .split(' ')
    .map((name) => `#include <${name}>`)
    .join('\n')}
using namespace std;
#define main unused_main
#include "solution.cpp"
#undef main
int main() {
  std::string text;
  std::getline(std::cin, text);
  for (char& c : text) if (c != '-' && (c < '0' || c > '9')) c = ' ';
  std::istringstream in(text);
  std::vector<${type}> words;
  for (${type} word; in >> word;) words.push_back(word);
  std::vector<${type}> items(words.begin(), words.end() - ${signature.singles});
  std::cout.rdbuf(std::cerr.rdbuf());
  std::printf("%lld\\n", (long long) ${callOf(signature, '(new Solution())->', (back) => `words[words.size() - ${back}]`)});
}
`;
}

export function javaDriver(signature: Driven): string {
  const [type, convert] = signature.strings
    ? ['String', '.toArray(String[]::new)']
    : ['int', '.mapToInt(Integer::parseInt).toArray()'];
  return `public class NumhopDriver {
  public static void main(String[] args) throws Exception {
    String text = new java.util.Scanner(System.in).nextLine().replaceAll("[^-0-9]+", " ").trim();
    ${type}[] words = java.util.Arrays.stream(text.split(" "))${convert};
    ${type}[] items = java.util.Arrays.copyOf(words, words.length - ${signature.singles});
    java.io.PrintStream out = System.out;
    System.setOut(System.err);
    out.println(${callOf(signature, 'new Solution().', (back) => `words[words.length - ${back}]`)});
  }
}
`;
}
