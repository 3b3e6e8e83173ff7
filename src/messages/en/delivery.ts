/** Sentences about the reply itself, and about the bot's own state. */
import { code, counted, t, type Text } from '../text.js';

export const delivery = {
  leftOut: (count: number, steps: boolean): Text =>
    t`${counted(count, steps ? 'step' : 'line')} left out.`,
  wholeInFile: (file: string): Text => t`All of it is in ${code(file)}.`,
  startInFile: (file: string): Text =>
    t`It is too long even for a file: ${code(file)} has the start.`,
  uploadFailed: t`The files could not be sent. «numhop chat» prints them.`,
  stopped: t`The search gave up: its time ran out`,
  privateOption: 'Show the reply only to you',
  /** Why a well-formed command was not answered. */
  trouble: {
    'user-busy': t`Busy: your last large search is still running. Try again once it has answered.`,
    'queue-full': t`Busy: too many searches are waiting. Try again in a few seconds.`,
    stopping: t`numhop is shutting down and could not finish this. Try again once it is back.`,
    failed: t`The search stopped unexpectedly. Your input is not at fault: please try again.`,
    'store-down': t`numhop cannot reach its database just now, so playing has to wait. Try again soon. Solving still works.`,
    'store-newer': t`numhop's database comes from a newer release, so this one leaves it alone. Ask whoever runs the bot to update it. Solving still works.`,
  },
};
