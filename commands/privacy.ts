import { readFileSync } from 'node:fs';
import { buttonKind, field, nothing, onPress, type StoreCommand } from '../src/app/index.js';
import { packageFile } from '../src/base/index.js';
import { personalData } from '../src/store/index.js';
import { bold, code, saying } from '../src/view/index.js';

const DELETE = buttonKind('delete', { owner: field.owner });

/** The reply counts these together. The file has every table. */
const OTHER_RECORDS = [
  'submissions',
  'receipts',
  'learners',
  'finished_lessons',
  'opened_solutions',
  'class_members',
  'marks',
  'duelists',
] as const;

export const privacy: StoreCommand<undefined> = {
  name: 'privacy',
  group: 'play',
  inputOptional: true,
  private: true,
  example: '',
  parse: nothing,
  async respond(_, { store, say, settings: { privacyUrl }, incoming: { userId } }) {
    const data = await store.use((db) => personalData(db, userId));
    const file = { name: 'your-data.json', content: `${JSON.stringify(data, undefined, 1)}\n` };
    // If the operator has not published the policy at a URL, it is attached as a file.
    const policy = privacyUrl
      ? []
      : [{ name: 'PRIVACY.md', content: readFileSync(packageFile('PRIVACY.md'), 'utf8') }];
    const lines = [
      bold(say.privacy.heading),
      say.privacy.counts(
        data.results.length,
        data.boards.length,
        data.challenges.length,
        OTHER_RECORDS.flatMap((table) => data[table]).length,
      ),
      say.privacy.inFile(file.name),
      say.privacy.policy(privacyUrl ? { style: 'link', text: privacyUrl } : code('PRIVACY.md')),
    ];
    const actions = [
      {
        id: DELETE.id({ owner: userId }),
        label: say.privacy.delete,
        tone: 'danger',
      } as const,
    ];
    return { status: 'ok', lines, files: [file, ...policy], rows: [{ actions }] };
  },
};

export const deleteButton = onPress(
  DELETE,
  async (_, { store, say, incoming: { userId, place } }) => {
    const outcome = await store.erase(userId, place);
    return saying('ok', outcome === 'erased' ? say.privacy.deleted : say.privacy.tracesRemain);
  },
);
