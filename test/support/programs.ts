/** Programs for atob in each language, with a place for one more statement. */

const LOOP =
  'int n = 1; for (; b > a && (b % 2 == 0 || b % 10 == 1); n++) b /= b % 2 == 0 ? 2 : 10;';
const inC = (more) =>
  `#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nint main() { long a, b; scanf("%ld %ld", &a, &b); ${LOOP}\n${more}\nprintf("%d\\n", a == b ? n : -1); }`;
const C_FAULTS = {
  wrong: 'n--;',
  slow: 'for (volatile int i = 0; ; ) i++;',
  hog: 'for (;;) { char *volatile p = (char *) malloc(1 << 24); memset(p, 1, 1 << 24); }',
  flood: 'for (;;) puts("@everyone ``` and more and more");',
  crash: 'abort();',
};

export const PROGRAMS = {
  c: { file: 'a.c', tool: 'gcc', text: inC, ...C_FAULTS },
  cpp: { file: 'a.cpp', tool: 'g++', text: inC, ...C_FAULTS },
  python: {
    file: 'a.py',
    tool: 'python3',
    text: (more) =>
      `a, b = map(int, input().split())\nn = 1\nwhile b > a and (b % 2 == 0 or b % 10 == 1):\n  b //= 10 if b % 2 else 2\n  n += 1\n${more}\nprint(n if a == b else -1)`,
    wrong: 'n -= 1',
    slow: 'while 1: pass',
    hog: 'k = [b"x" * 2 ** 24 + bytes([i % 9]) for i in range(999)]',
    flood: 'while 1: print("@everyone ```" * 99)',
    crash: '[][1]',
  },
  javascript: {
    file: 'a.js',
    tool: 'sh',
    text: (more) =>
      `const fs = require('fs'); let [a, b] = fs.readFileSync('/dev/stdin', 'utf8').split(' ').map(Number), n = 1;\nfor (; b > a && (b % 2 == 0 || b % 10 == 1); n++) b = Math.floor(b / (b % 2 ? 10 : 2));\n${more}\nconsole.log(a == b ? n : -1);`,
    wrong: 'n--;',
    slow: 'for (;;);',
    hog: 'for (const k = []; ; ) k.push(Buffer.alloc(2 ** 24, 1));',
    flood: 'console.log("@everyone".repeat(2e6));',
    crash: 'null.x;',
  },
  java: {
    file: 'Main.java',
    tool: 'javac',
    text: (more) =>
      `public class Main { public static void main(String[] s) { var in = new java.util.Scanner(System.in); long a = in.nextLong(), b = in.nextLong(); ${LOOP}\n${more}\nSystem.out.println(a == b ? n : -1); } }`,
    wrong: 'n--;',
    slow: 'while (a > 0);',
    hog: 'var k = new java.util.ArrayList<long[]>(); while (a > 0) k.add(new long[1 << 22]);',
    flood: 'while (a > 0) System.out.println("@everyone".repeat(999));',
    crash: 'n = s[3].length();',
  },
};
