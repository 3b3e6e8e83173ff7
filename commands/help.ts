import { findCommand, type CommandBase, type SolvingCommand } from '../src/app/index.js';
import { tidy } from '../src/base/index.js';
import { bold, code, t, type Context, type Part } from '../src/view/index.js';

function overview(commands: readonly CommandBase[], { say, budget }: Context): Part[] {
  const entries = commands.map(
    ({ name, example }) => t`${code(`/${name} ${example}`.trim())} ${say.commands[name][0]}`,
  );
  return [bold(say.help.heading), ...entries, say.help.limits(budget.limits), say.help.footer];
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
    parse: (text) => findCommand([...commands, help], tidy(text) || help.name).name,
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
