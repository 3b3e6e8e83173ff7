/** A reply in the form that Discord's API takes. */
import { ButtonStyle, ComponentType, TextInputStyle, type RequestData } from 'discord.js';
import { markdown, type ActionRow, type Form, type Reply } from '../view/index.js';

const STYLES = { main: ButtonStyle.Primary, danger: ButtonStyle.Danger };
const LONGEST_TEXT_INPUT = 4000;

function rowOf({ actions, menu }: ActionRow): object {
  const options = actions.map(({ id, label }) => ({ label, value: id }));
  const components = menu
    ? [{ type: ComponentType.StringSelect, custom_id: menu.id, placeholder: menu.label, options }]
    : actions.map(({ id, label, tone }) => ({
        type: ComponentType.Button,
        custom_id: id,
        label,
        style: tone ? STYLES[tone] : ButtonStyle.Secondary,
      }));
  return { type: ComponentType.ActionRow, components };
}

/** With `replacing`, the buttons and files of the message that is there go. */
export function messageOf(
  { lines, files, rows }: Reply,
  replacing: boolean,
): { body: object; files: RequestData['files'] } {
  const components = rows?.map(rowOf) ?? (replacing ? [] : undefined);
  const attachments = replacing ? files.map(({ name }, id) => ({ id, filename: name })) : undefined;
  return {
    body: { content: markdown(...lines), allowed_mentions: { parse: [] }, components, attachments },
    files: files.map(({ name, content }) => ({ name, data: Buffer.from(content) })),
  };
}

export function modalOf({ id, title, label, hint }: Form): object {
  const component = {
    type: ComponentType.TextInput,
    custom_id: 'text',
    style: TextInputStyle.Paragraph,
    placeholder: hint,
    max_length: LONGEST_TEXT_INPUT,
  };
  return { custom_id: id, title, components: [{ type: ComponentType.Label, label, component }] };
}
