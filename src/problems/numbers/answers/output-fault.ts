/** Turns a rejected answer into plain data, which can be stored, sent to a process and put into words. */
import { isWeighted, printCondition, printState } from '../../../rules/index.js';
import type { OutputFault } from '../../output-fault.js';
import { pathOf } from '../answer.js';
import { lettersOf } from '../output.js';
import type { Rejection } from './verdict.js';

export function outputFaultOf({ answered, fault }: Rejection): OutputFault {
  const { task, output, moveLimit } = answered.question;
  const costs = isWeighted(task.rules);
  switch (fault.code) {
    case 'case':
    case 'pathExists':
    case 'noPath':
    case 'plusOneMissing':
    case 'miscounted':
    case 'wrongWays':
    case 'wrongOutput':
      return { code: fault.code };
    case 'longer':
    case 'tooLow':
    case 'tooHigh':
      return { code: fault.code, costs };
    case 'format':
      return { code: fault.code, parts: output.parts, costs };
    case 'overLimit':
      return { code: fault.code, limit: moveLimit ?? 0n };
    case 'pastAtMost':
      return { code: fault.code, limit: task.atMost ?? 0n };
    case 'tie': {
      const best = pathOf(answered);
      return { code: fault.code, first: best ? lettersOf(task, best.path) : '' };
    }
    case 'wrongStart':
      return { code: fault.code, value: printState(fault.value), wanted: printState(task.start) };
    case 'wrongEnd': {
      const condition = task.until ? printCondition(task.until, task.rules.names) : '?';
      const wanted = task.goal ? printState(task.goal) : condition;
      return { code: fault.code, value: printState(fault.value), wanted };
    }
    case 'doesNotApply':
      return { ...fault, move: task.rules.moves[fault.move].label, from: printState(fault.from) };
    case 'runsAway':
      return fault;
    case 'noSuchMove':
    case 'leavesRange':
    case 'forbidden':
    case 'detour':
      return { ...fault, from: printState(fault.from), to: printState(fault.to), costs };
  }
}
