/** The C++ code that calls a solution which is a function. harness/c/call.h reads the arguments. */
import type { Call, ParameterType } from '../signature.js';

const TYPES: Record<ParameterType, string> = {
  int: 'numhop::Int',
  long: 'numhop::Long',
  string: 'std::string',
  'int[]': 'std::vector<numhop::Int>',
  'int[][]': 'std::vector<std::vector<numhop::Int> >',
  'char[][]': 'std::vector<std::vector<char> >',
  'String[]': 'std::vector<std::string>',
  'List<String>': 'std::vector<std::string>',
};

/** What has to come before the solution. LeetCode includes every header for it, and opens `std`. */
export const DRIVER_PRELUDE = `#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#endif
#include "call.h"
using namespace std;
`;

/** The solution's file, with any `main` of its own renamed, and then a function that calls it. */
export function driven(file: string, { name, parameters, isMethod }: Call, main: string): string {
  const values = parameters.map((_, at) => `numhopValue${at}`);
  const reading = parameters.map(
    (type, at) => `${TYPES[type]} ${values[at]}; numhop::take(${values[at]});`,
  );
  return `#define main numhopUnusedMain
#include "${file}"
#undef main
signed ${main}() {
  ${reading.join('\n  ')}
  numhop::Int numhopOutput = numhop::divertOutput();
  numhop::print(numhopOutput, ${isMethod ? '(new Solution())->' : ''}${name}(${values.join(', ')}));
  return 0;
}
`;
}
