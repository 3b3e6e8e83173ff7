import { code, quote, t, type Text } from '../../text.js';

export const terminal = {
  usage: (
    commandLines: string,
  ): string => `numhop turns one number into another in the fewest operations.

Run one command (exit 0: answered, 1: gave up, 2: bad input):
${commandLines}

  numhop chat                   the same commands at a prompt, or piped line by line
  numhop press N                press a button of the last reply, by number or label
  numhop judge ID < input.txt   print what an accepted submission would
  numhop maze FILE              solve the map in a file, or on stdin
    --picture FILE              also for explain and map: write a .png or .svg
  numhop cases ID --out DIR     write .in and .out files (takes --cases and --seed)
  numhop stress ID FILE         test a C, C++, Python, JavaScript or Java solution
  numhop stress ID -- PROGRAM   the same for any program
      --cases N                 exactly this many inputs (otherwise more for a quicker program)
      --seed N                  which random inputs (1)
      --timeout MS              CPU time for each run, such as 500 or 2s (the judge's limit)
      --memory MB               memory for each run (the judge's limit)
  numhop grade ID FOLDER|ZIP    judge every hand-in there, in the sandbox (same options)
    --csv FILE                  also write the table to a file
    --trust                     run them unconfined
  numhop sandbox                test the sandbox
  numhop bot                    run the Discord bot (settings: see .env.example)
  numhop register [--clear]     only register its commands, or remove them
  numhop backup FILE            copy the store, also while the bot runs
  numhop restore FILE           put such a copy back
  numhop start                  the bot if DISCORD_TOKEN is set, otherwise the chat

  --json                        one line of JSON for each command
  --locale en|ko                the language of replies
  --help, --version

Quote what your shell would expand: numhop solve '5 17 using -1, +1, *2'`,
  badFlag: (flag: string): Text =>
    t`${flag} is not an option of this command, or lacks its value. Example: numhop calc 10 --locale ko`,
  badFlagValue: (flag: string, low: number, high: number, example: string): Text =>
    t`--${flag} must be a whole number from ${low} to ${high}. Example: --${flag} ${example}`,
  takesNoInput: (mode: string): Text => t`numhop ${mode} takes no input. Example: numhop ${mode}`,
  emptyInput: (problem: string): Text =>
    t`The input is empty. To read the rules and the format of the input, run ${code(`numhop problem ${problem}`)}.`,
  tooMuchInput: (mebibytes: number): Text =>
    t`The input is too long: the limit is ${mebibytes} MiB, which is far more than a judge sends.`,
  cannotWrite: (folder: string, reason: string): Text =>
    t`Nothing can be written to ${code(folder)} (${reason}). Name another folder after --out.`,
  cannotSave: (file: string, reason: string): Text =>
    t`${code(file)} cannot be written (${reason}).`,
  noToken: t`This is the terminal chat. To connect to Discord, set DISCORD_TOKEN in .env (see .env.example).`,
  greeting: t`Try /calc 10, /daily or /help. Tab completes, and Ctrl-D leaves.`,
  restOfFile: (lines: number): Text =>
    t`(${lines} more lines. Send the output to a pipe or a file to get them all.)`,
  howToPress: t`Choose with «press 1», or by label.`,
  pictureName: (path: string): Text =>
    t`${quote(path)} must end in «.png» or «.svg», as in «--picture tree.png».`,
  noPicture: t`No picture was drawn, because the search reached a limit.`,
  pictureNotWritten: (path: string, why: string): Text =>
    t`Could not write ${quote(path)}: ${quote(why, 200)}`,
  nothingToPress: t`There is nothing to press yet. Start with «/challenge» or «/daily».`,
  typeAnswer: (label: string): Text =>
    t`Type your answer on the next line, or all at once: ${code(`press ${label} 5`)}`,
};

export const backups = {
  needsFile: (mode: string): Text => t`Name one file. Example: numhop ${mode} numhop-monday.db`,
  usePostgres: (restoring: boolean): Text =>
    t`This store is PostgreSQL, which has a tool of its own. ${restoring ? 'Stop every bot, and run' : 'Run'} this, with DATABASE_URL in your environment:`,
  missing: (file: string): Text => t`There is no file ${code(file)}.`,
  exists: (file: string): Text =>
    t`${code(file)} already exists, and a backup replaces nothing. Name a new file.`,
  failed: (reason: string): Text => t`That failed: ${reason}`,
  backedUp: (path: string, file: string): Text => t`Backed up ${code(path)} to ${code(file)}.`,
  restored: (path: string, file: string): Text => t`Restored ${code(path)} from ${code(file)}.`,
  deletedAreBack: t`Members who pressed Delete after this backup was made are back in the database. Tell your servers, so that they can delete their data again.`,
  kept: (file: string): Text =>
    t`What it replaced is kept as ${code(file)}. That file holds members' data too, and Delete does not reach it: remove it once you are sure of the restore.`,
  inUse: (path: string): Text =>
    t`A bot or a chat has ${code(path)} open. Stop it first. Nothing was changed.`,
  damaged: (file: string, reason: string): Text =>
    t`${code(file)} is not a sound numhop database (${reason}). Nothing was changed.`,
  newer: (file: string): Text =>
    t`${code(file)} comes from a newer release. Update numhop first. Nothing was changed.`,
};
