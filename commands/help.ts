import type { Command } from '../src/dispatch/command.js';
import { findCommand } from '../src/dispatch/request.js';
import { tidy } from '../src/input/tidy.js';
import { code } from '../src/reply/markup.js';
import type { Context, Draft, Part } from '../src/reply/reply.js';
import { HELP_FOOTER, HELP_HEADING, solveLimits } from '../src/reply/wording/help.js';

/** Examples are run, not quoted, so that /help cannot drift from the truth. */
function demonstrate(command: Command, context: Context): { line: string; parts: readonly Part[] } {
  const { parts } = command.run(command.parse(command.example), context);
  return { line: code(`/${command.name} ${command.example}`), parts };
}

function overview(commands: readonly Command[], context: Context): Part[] {
  const { locale, budget } = context;
  const entries = commands.flatMap((command) => {
    const { line, parts } = demonstrate(command, context);
    const headline = parts.find((part) => typeof part === 'string')?.replaceAll('**', '');
    return [`${line} ${command.description[locale]}`, `> ${headline}`];
  });
  return [
    HELP_HEADING[locale],
    ...entries,
    solveLimits(budget.limits)[locale],
    HELP_FOOTER[locale],
  ];
}

function page(command: Command, context: Context): Part[] {
  const { locale, budget } = context;
  const { line, parts } = demonstrate(command, context);
  const limits = command.name === 'solve' ? [solveLimits(budget.limits)[locale]] : [];
  return [
    `**${command.description[locale]}**`,
    command.guide[locale],
    ...limits,
    '',
    line,
    ...parts,
  ];
}

export function helpFor(commands: readonly Command[]): Command<string> {
  const help: Command<string> = {
    name: 'help',
    description: { en: 'What numhop can do, with examples', ko: 'numhop 사용법과 예시 보기' },
    inputHint: { en: 'A command to read about. Example: solve', ko: '자세히 볼 명령어. 예: solve' },
    inputOptional: true,
    guide: HELP_FOOTER,
    example: 'solve',
    alwaysQuick: true,
    parse: (text) => findCommand([...commands, help], tidy(text) || help.name).name,
    run(name, context): Draft {
      const command = commands.find((candidate) => candidate.name === name);
      return {
        status: 'ok',
        parts: command ? page(command, context) : overview(commands, context),
      };
    },
  };
  return help;
}
