/** A Korean reader is shown Korean, and can type back what an error offers. */
import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { MESSAGES, plain } from '../../src/view/index.js';
import { run } from '../support/run-command.js';

const codeIn = (text) => [...text.matchAll(/`([^`]+)`/g)].map(([, code]) => code);
const commandCalled = (name) => COMMANDS.find((command) => command.name === name);

test.each(COMMANDS.map(({ name }) => name))('the Korean example of /%s can be typed', (name) => {
  const command = commandCalled(name);
  const line = plain(MESSAGES.ko.hints.example(`/${name} ${command.example}`));
  const input = line.split(`/${name}`)[1].trim();
  expect(input).not.toMatch(/week|easy|friday|stairs|Seoul/i);
  expect(() => command.parse(input)).not.toThrow();
});

test.each(['duel', 'leaderboard'])('the choices that /%s lists are Korean', (name) => {
  const choices = codeIn(run(`${name} 뭐지`, 'ko').text).filter(
    (code) => code !== '뭐지' && !code.startsWith('/'),
  );
  expect(choices.length).toBeGreaterThan(3);
  for (const choice of choices) {
    expect(choice).toMatch(/[가-힣]|^\d+$/);
    expect(() => commandCalled(name).parse(choice), choice).not.toThrow();
  }
});

test('a reason says plainly that the goal is below the start', () => {
  expect(run('solve 5 3 using +1, *2', 'ko').text).toContain('목표가 시작보다 작습니다');
});
