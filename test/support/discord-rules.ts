/** The checks that Discord makes on what a bot sends. Each gives true if Discord would accept it. */

const within = (text, most) => typeof text === 'string' && text.length >= 1 && text.length <= most;

function validEntry({ name, description, description_localizations: translations }) {
  const descriptions = [description, ...Object.values(translations ?? {})];
  return /^[a-z0-9_-]{1,32}$/.test(name) && descriptions.every((text) => within(text, 100));
}

export function validCommand(command) {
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

export function validMessage({ content, files }) {
  return within(content, 2000) && files.length <= 10;
}

/** Discord adds ids to the commands it stores, and drops fields that are false. */
export function asStored(commands, withTranslations) {
  const dropped = (key, value) =>
    value === false || (key === 'description_localizations' && !withTranslations)
      ? undefined
      : value;
  const stored = commands.map((command, index) => ({
    ...command,
    id: `${900 + index}`,
    version: '1',
  }));
  return JSON.parse(JSON.stringify(stored.reverse(), dropped));
}
