/** A reply in the form that Discord's API takes. */
import { ButtonStyle, ComponentType, TextInputStyle, type RequestData } from 'discord.js';
import { markdown, type ActionRow, type Form, type FormField, type Reply } from '../view/index.js';

const STYLES = { main: ButtonStyle.Primary, danger: ButtonStyle.Danger };
const LONGEST_TEXT_INPUT = 4000;
const MOST_PICKED = 25;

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

/**
 * With `replacing`, the old message's buttons and files are removed. Discord keeps them unless it
 * is told.
 */
export function messageOf(
  { lines, files, rows, pings }: Reply,
  replacing: boolean,
): { body: object; files: RequestData['files'] } {
  const components = rows?.map(rowOf) ?? (replacing ? [] : undefined);
  const attachments = replacing ? files.map(({ name }, id) => ({ id, filename: name })) : undefined;
  return {
    body: {
      content: markdown(...lines),
      allowed_mentions: { parse: [], users: pings },
      components,
      attachments,
    },
    files: files.map(({ name, content }) => ({ name, data: Buffer.from(content) })),
  };
}

function inputOf({ name, kind, hint, value, optional }: FormField): object {
  const common = { custom_id: name, required: !optional };
  if (kind === 'file')
    return { type: ComponentType.FileUpload, min_values: 0, max_values: 1, ...common };
  if (kind === 'members')
    return { type: ComponentType.UserSelect, max_values: MOST_PICKED, ...common };
  if (typeof kind === 'object')
    return {
      type: ComponentType.StringSelect,
      options: kind.map(({ id, label }) => ({ label, value: id, default: id === value })),
      ...common,
    };
  const style = kind === 'line' ? TextInputStyle.Short : TextInputStyle.Paragraph;
  return {
    type: ComponentType.TextInput,
    style,
    placeholder: hint,
    value,
    max_length: LONGEST_TEXT_INPUT,
    ...common,
  };
}

export function modalOf({ id, title, fields }: Form): object {
  return {
    custom_id: id,
    title,
    components: fields.map((field) => ({
      type: ComponentType.Label,
      label: field.label,
      component: inputOf(field),
    })),
  };
}
