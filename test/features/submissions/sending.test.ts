/** The forms, buttons and points of `/submit`. No program is run here. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { emptyDatabase } from '../../support/databases.js';
import { shown, startGame } from '../../support/game.js';
import { ACCEPTED, pretendQueue, WRONG } from '../../support/pretend-judging.js';
import { fromRoot } from '../../support/process.js';

const model = (extension) =>
  readFileSync(fromRoot(`content/solutions/boj-1697.${extension}`), 'utf8');
const PYTHON = model('py');

async function group(onStart = (judging) => judging.end(ACCEPTED)) {
  const { judges, started } = pretendQueue(1, onStart);
  const game = startGame(await emptyDatabase('sqlite'), undefined, [], {}, judges);
  return { ...game, started, ann: game.user('ann'), bob: game.user('bob') };
}

/** Sends a form. The fields that are not given keep what the form held. */
function fill(user, { form }, typed = {}) {
  const fields = {
    ...Object.fromEntries(form.fields.map((one) => [one.name, one.value])),
    ...typed,
  };
  return user.submit({ form }, fields.text ?? '', fields);
}

const submit = async (user, line, text = PYTHON) =>
  fill(user, await user.say(`submit ${line}`), { text });

test('pasted code needs no language', async () => {
  const { ann, started } = await group();
  for (const extension of ['py', 'java', 'cpp']) await submit(ann, '1697', model(extension));
  expect(started.map(({ source }) => source.language)).toEqual(['python', 'java', 'cpp']);
});

test.each([
  ['a bad input', { text: PYTHON, input: '5 100001' }, 'K must be', { input: '' }],
  ['an unknown language', { text: '4' }, 'which language', { language: 'python' }],
  [
    'Kotlin',
    { text: 'fun main() { println(4) }' },
    'Kotlin, which numhop cannot run. It runs C++',
    { text: PYTHON },
  ],
])('after %s the form opens again with the code', async (_, typed, error, correction) => {
  const { ann } = await group();
  const refusal = await fill(ann, await ann.say('submit 1697'), typed);
  expect(refusal).toMatchObject({ status: 'error', text: expect.stringContaining(error) });
  const again = await ann.press(refusal, 'Open the form again');
  expect(again.form.fields.find(({ name }) => name === 'text').value).toBe(typed.text);
  expect((await fill(ann, again, correction)).text).toContain('**Accepted**');
});

test("a mistyped problem keeps a message's code, and another's code earns nothing", async () => {
  const { ann, started } = await group();
  const message = {
    name: 'Judge this code',
    text: `\`\`\`\n${PYTHON}\`\`\``,
    message: { byUser: false },
  };
  const refusal = await fill(ann, await ann.say('', message), { problem: '16977' });
  const verdict = await fill(ann, await ann.press(refusal, 'Open'), { problem: '1697' });
  expect(`${started[0].source.bytes}`).toBe(PYTHON);
  expect(verdict.buttons.map(({ label }) => label)).toEqual(['Try an input', 'Share']);
  expect((await ann.say('leaderboard 1697')).text).toContain('Nobody');
});

test('a run on one input shows both outputs, and counts for nothing', async () => {
  const passedRun = { input: '5 17', output: '4', expected: '4' };
  const { ann, started } = await group((judging) => judging.end({ ...ACCEPTED, passedRun }));
  await ann.say('assign A: 1697 by friday');
  const run = await submit(ann, '1697 5 17');
  expect(run.text).toMatch(
    /^\*\*The output is right(?![^]*Accepted)[^]*5 17[^]*4[^]*Expected[^]*4/,
  );
  const next = await ann.press(run, 'Try an input');
  expect(next.form.fields.map(({ name }) => name)).toEqual(['input']);
  await fill(ann, next, { input: '1 2' });
  expect(started.map(({ options, source }) => [options.input, `${source.bytes}`])).toEqual([
    ['5 17', PYTHON],
    ['1 2', PYTHON],
  ]);
  expect((await ann.say('progress')).text).not.toContain('<@ann>');
  expect((await ann.say('privacy')).files[0].content).not.toContain('python');
});

test('the verdict is sent first, and the mistake follows and is stored', async () => {
  const { ann, started } = await group(({ tell }) => tell({ stage: 'diagnosing', verdict: WRONG }));
  const verdict = await submit(ann, '1697');
  expect(verdict.text).toMatch(/^\*\*Wrong answer[^]*Looking for the line and the cause…$/);
  const explained = { ...WRONG, mistakes: [{ kind: 'ownFile', name: 'secret.txt' }] };
  started[0].tell({ stage: 'explaining', verdict: explained });
  started[0].end(explained);
  let last;
  for await (const revision of verdict.revisions) last = shown(revision);
  expect(last.text).toMatch(/^\*\*Wrong answer(?![^]*Looking for)[^]*Likely cause/);
  expect((await ann.say('privacy')).files[0].content).toMatch(/^(?![^]*secret)[^]*ownFile/);
});

test('a flaw in the source is shared and counted for the organiser, without its line', async () => {
  const line = { number: 7, text: 'queue.append(secretMarker)' };
  const flaw = { kind: 'noMark', line };
  const { ann, user, started } = await group(({ tell }) =>
    tell({ stage: 'diagnosing', verdict: WRONG }),
  );
  await ann.press(await user('boss').say('assign A: 1697 by friday'), 'Join');
  const verdict = await submit(ann, '1697');
  const explained = { ...WRONG, flaw, line };
  started[0].tell({ stage: 'explaining', verdict: explained });
  started[0].end(explained);
  let last;
  for await (last of verdict.revisions);
  expect(shown(last).text).toContain('secretMarker');

  const shared = await ann.press(verdict, 'Share');
  const report = shown(await (await user('boss').say('progress')).aside());
  for (const { text } of [shared, report]) expect(text).toContain('never marked as visited');
  expect(shared.text + JSON.stringify((await ann.say('privacy')).files)).not.toContain(
    'secretMarker',
  );
});

test('a first Accepted earns points once, unless the solution was opened before', async () => {
  const { ann, bob } = await group();
  const first = await submit(ann, '1697');
  expect(first.text).toContain('5 points');
  expect((await submit(ann, '1697')).text).not.toContain('points');
  expect((await submit(ann, '1..9 1..99 using +1')).text).not.toContain('points');
  let hints = await bob.press(await bob.say('problem 1697'), 'Hint');
  while (!hints.buttons.some(({ label }) => label === 'Solution'))
    hints = await bob.pressId(hints.buttons[0].id);
  await bob.press(hints, 'Solution');
  expect((await submit(bob, '1697', model('java'))).text).toContain('no points');
  expect((await ann.press(first, 'Solution')).status).toBe('ok');

  expect((await bob.say('leaderboard')).text.match(/^#.*/gm)).toEqual(['#1 <@ann> 5 points']);
  expect((await bob.say('leaderboard 1697')).text.match(/^#.*/gm)).toEqual([
    '#1 <@ann> Python, 12 ms',
    '#2 <@bob> Java, 12 ms',
  ]);
});

test('code is shared only once that gives no open homework away', async () => {
  const { ann } = await group();
  await ann.say('assign A: 1697 by friday');
  const verdict = await submit(ann, '1697', 'print(4) # marker');
  const pressed = (label) => ann.pressId(verdict.buttons.find((one) => one.label === label).id);
  expect(await pressed('Share with code')).toMatchObject({
    status: 'error',
    text: expect.stringContaining('open homework'),
  });
  await ann.say('assign cancel A');
  expect((await pressed('Share with code')).text).toContain('# marker');
  expect((await pressed('Share')).text).not.toContain('marker');
});

test('a saved puzzle goes by its name in a verdict, a share and the leaderboard', async () => {
  const { ann } = await group();
  await ann.say('save stairs: 1..9 1..99 using +1, *2');
  const verdict = await submit(ann, 'stairs');
  for (const reply of [verdict, await ann.press(verdict, 'Share')])
    expect(reply.text).toContain('`stairs`, Python');
  expect((await ann.say('leaderboard stairs')).text).toContain('<@ann> Python');
});
