/** The checks that Discord makes on what a bot sends. Each gives true if Discord would accept it. */

const within = (text, most) => typeof text === 'string' && text.length >= 1 && text.length <= most;

function validEntry({ name, description, description_localizations: translations }) {
  const descriptions = [description, ...Object.values(translations ?? {})];
  return /^[a-z0-9_-]{1,32}$/.test(name) && descriptions.every((text) => within(text, 100));
}

export function validCommand(command) {
  if (command.type === 3)
    return within(command.name, 32) && !command.description && !command.options;
  const options = command.options ?? [];
  return (
    [command, ...options].every(validEntry) &&
    options.every((option, at) => !option.required || at === 0 || options[at - 1].required) &&
    options.every((option) => (option.max_length ?? 1) <= 6000)
  );
}

export function validChoices(choices) {
  return (
    choices.length <= 25 && choices.every((one) => within(one.name, 100) && within(one.value, 100))
  );
}

function validRow({ components }) {
  const labelled = (one) =>
    within(one.custom_id, 100) &&
    (one.options
      ? validChoices(one.options.map(({ label, value }) => ({ name: label, value })))
      : within(one.label, 80));
  return (
    components.length >= 1 &&
    components.length <= (components[0].options ? 1 : 5) &&
    components.every(labelled)
  );
}

export function validMessage({ content, files, components: rows = [] }) {
  const ids = rows.flatMap((row) => row.components.map((one) => one.custom_id));
  return (
    within(content, 2000) &&
    files.length <= 10 &&
    rows.length <= 5 &&
    rows.every(validRow) &&
    new Set(ids).size === ids.length
  );
}

export function validForm({ custom_id: id, title, components }) {
  return (
    within(id, 100) &&
    within(title, 45) &&
    components.length >= 1 &&
    components.length <= 5 &&
    components.every(({ type, label }) => type === 18 && within(label, 45))
  );
}

/** Discord adds ids to the commands it stores, and drops fields that are false. */
export function asStored(commands, withTranslations) {
  const dropped = (key, value) =>
    value === false || (key === 'description_localizations' && !withTranslations)
      ? undefined
      : value;
  const stored = commands.map((command, index) => ({
    description: '',
    ...command,
    id: `${900 + index}`,
    version: '1',
  }));
  return JSON.parse(JSON.stringify(stored.reverse(), dropped));
}
