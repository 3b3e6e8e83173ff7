/** `/help`: a few lines to start with, and the rest behind a menu. It runs none of the commands that it lists. */
import {
  buttonKind,
  field,
  findCommand,
  menuId,
  onPress,
  unknownButton,
  type ButtonHandler,
  type CommandBase,
  type Interaction,
  type SolvingCommand,
  type StoreCommand,
} from '../src/app/index.js';
import { LOCALES, tidy } from '../src/base/index.js';
import {
  bold,
  clip,
  code,
  MESSAGES,
  plain,
  t,
  type ActionRow,
  type Context,
  type Part,
  type Reply,
  type Wording,
} from '../src/view/index.js';

type Group = CommandBase['group'];

/** The opening lines, every command, the commands of one group, or one command in full. */
type Page =
  | { readonly kind: 'opening' | 'all' }
  | { readonly kind: 'group'; readonly group: Group }
  | { readonly kind: 'command'; readonly name: string };

const GROUPS = Object.keys(MESSAGES.en.help.groups) as Group[];

/** Without an owner these open a private page. With one, they turn that page. */
const owner = field.optional(field.owner);
const GROUP_PAGE = buttonKind('helpGroup', { group: field.oneOf('subject', GROUPS), owner });
const COMMAND_PAGE = buttonKind('helpCommand', { name: field.text('subject'), owner });
const LONGEST_LABEL = 100;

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

function readPage(typed: string, commands: readonly CommandBase[]): Page {
  const text = tidy(typed).toLowerCase();
  if (/^\/?(|help|도움말)$/.test(text)) return { kind: 'opening' };
  if (/^(all|전체)$/.test(text)) return { kind: 'all' };
  const group = GROUPS.find((one) =>
    LOCALES.some((locale) => plain(MESSAGES[locale].help.groups[one]).toLowerCase() === text),
  );
  // "Learn" is both a group and a command, and then the command is meant.
  if (group && !commands.some(({ name }) => name === text)) return { kind: 'group', group };
  return { kind: 'command', name: findCommand(commands, SUBJECTS.get(text) ?? tidy(typed)).name };
}

function groupLines(group: Group, commands: readonly CommandBase[], { say }: Wording): Part[] {
  const lines = commands
    .filter((command) => command.group === group)
    .map(({ name }) => t`${code(`/${name}`)} ${say.commands[name][0]}`);
  return [bold(say.help.groups[group]), ...lines];
}

function partsOf(page: Page, commands: readonly CommandBase[], context: Context): Part[] {
  const { help, hints } = context.say;
  switch (page.kind) {
    case 'opening':
      return [bold(help.heading), ...help.firstSteps, help.more];
    case 'all':
      return [...GROUPS.flatMap((group) => groupLines(group, commands, context)), help.footer];
    case 'group':
      return [...groupLines(page.group, commands, context), help.footer];
    case 'command': {
      const command = findCommand(commands, page.name);
      const [description, , guide] = context.say.commands[command.name];
      const example = hints.example(`/${command.name} ${command.example}`.trim());
      return [bold(description), guide, ...(command.guide?.(context) ?? []), example];
    }
  }
}

/** A menu of the groups, and on the page of a group or a command also one of that group's commands. */
function menusOf(
  page: Page,
  commands: readonly CommandBase[],
  { say, incoming }: Interaction,
): ActionRow[] {
  const owner = incoming.kind === 'press' ? incoming.userId : undefined;
  const groups = {
    menu: { id: menuId('group'), label: say.help.chooseGroup },
    actions: GROUPS.map((group) => ({
      id: GROUP_PAGE.id({ group, owner }),
      label: plain(say.help.groups[group]),
    })),
  };
  if (page.kind !== 'group' && page.kind !== 'command') return [groups];
  const group = page.kind === 'group' ? page.group : findCommand(commands, page.name).group;
  const actions = commands
    .filter((command) => command.group === group)
    .map(({ name }) => ({
      id: COMMAND_PAGE.id({ name, owner }),
      label: clip(`/${name} ${say.commands[name][0]}`, LONGEST_LABEL),
    }));
  return [{ menu: { id: menuId('command'), label: say.help.chooseCommand }, actions }, groups];
}

export function helpFor(
  commands: readonly CommandBase[],
): SolvingCommand<Page> & StoreCommand<Page> {
  const help: SolvingCommand<Page> & StoreCommand<Page> = {
    name: 'help',
    inputOptional: true,
    example: 'solve',
    alwaysQuick: true,
    group: 'solve',
    parse: (text) => readPage(text, commands),
    run: (page, context) => ({ status: 'ok', parts: partsOf(page, commands, context) }),
    async respond(page, interaction): Promise<Reply> {
      const reply = await interaction.answer(help, page);
      // The terminal keeps its buttons in the database, which asking for help must not create.
      const inTerminal = interaction.incoming.channelId === undefined;
      return inTerminal ? reply : { ...reply, rows: menusOf(page, commands, interaction) };
    },
  };
  return help;
}

export function helpButtons(commands: readonly CommandBase[]): ButtonHandler[] {
  const help = helpFor(commands);
  return [
    onPress(GROUP_PAGE, ({ group }, interaction) =>
      help.respond({ kind: 'group', group }, interaction),
    ),
    onPress(COMMAND_PAGE, ({ name }, interaction) => {
      if (!commands.some((command) => command.name === name)) throw unknownButton();
      return help.respond({ kind: 'command', name }, interaction);
    }),
  ];
}
