import { findCommand, type CommandBase, type SolvingCommand } from '../src/app/index.js';
import { tidy } from '../src/base/index.js';
import { bold, code, t, type Context, type Part } from '../src/view/index.js';

/** What people ask for help with, and the command that gives it. */
const SUBJECTS = new Map(
  Object.entries({
    bfs: 'learn',
    '너비 우선 탐색': 'learn',
    puzzles: 'problem',
    problems: 'problem',
    homework: 'assign',
    과제: 'assign',
    숙제: 'assign',
  }),
);

function overview(commands: readonly CommandBase[], { say }: Context): Part[] {
  const groups = Object.entries(say.help.groups).flatMap(([group, heading]) => [
    bold(heading),
    ...commands
      .filter((command) => command.group === group)
      .map(({ name }) => t`${code(`/${name}`)} ${say.commands[name][0]}`),
  ]);
  return [bold(say.help.heading), say.help.firstSteps, ...groups, say.help.footer];
}

function page(command: CommandBase, context: Context): Part[] {
  const [description, , guide] = context.say.commands[command.name];
  const example = context.say.hints.example(`/${command.name} ${command.example}`.trim());
  return [bold(description), guide, ...(command.guide?.(context) ?? []), example];
}

/** It only reads the other commands, and runs none of them. */
export function helpFor(commands: readonly CommandBase[]): SolvingCommand<string> {
  const help: SolvingCommand<string> = {
    name: 'help',
    inputOptional: true,
    example: 'solve',
    alwaysQuick: true,
    group: 'solve',
    parse: (text) =>
      findCommand(
        [...commands, help],
        SUBJECTS.get(tidy(text).toLowerCase()) ?? (tidy(text) || help.name),
      ).name,
    run(name, context) {
      const command = commands.find((candidate) => candidate.name === name);
      return {
        status: 'ok',
        parts: command ? page(command, context) : overview(commands, context),
      };
    },
  };
  return help;
}
