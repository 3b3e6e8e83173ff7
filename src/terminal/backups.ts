/** `numhop backup` and `numhop restore`. */
import { existsSync } from 'node:fs';
import { EXIT, Fatal } from '../base/index.js';
import { backups, type Location } from '../store/index.js';
import { MESSAGES, plain } from '../view/index.js';
import { badInput, type Arguments } from './arguments.js';

/** Prints what was done, or throws a Fatal that says why nothing was. */
export async function backUpOrRestore(
  { mode, words, locale }: Arguments,
  location: Location,
  threadFile: string,
): Promise<void> {
  const say = MESSAGES[locale].backups;
  if (words.length !== 1) throw badInput(say.needsFile(mode));
  const [file] = words;
  if (!('path' in location)) {
    const quoted = `'${file.replaceAll("'", "'\\''")}'`;
    const line =
      mode === 'backup'
        ? `pg_dump --format=custom --file=${quoted} "$DATABASE_URL"`
        : `pg_restore --clean --if-exists --single-transaction --dbname="$DATABASE_URL" ${quoted}`;
    const warning = mode === 'restore' ? [say.deletedAreBack] : [];
    throw badInput(...warning, say.usePostgres(mode === 'restore'), line);
  }
  const { path } = location;
  const { backUp, restore } = await backups();
  const failed = (error: Error): never => {
    throw new Fatal(plain(say.failed(error.message)), EXIT.failed);
  };
  if (!existsSync(mode === 'backup' ? path : file))
    throw badInput(say.missing(mode === 'backup' ? path : file));
  if (mode === 'backup') {
    if (existsSync(file)) throw badInput(say.exists(file));
    await backUp(path, file, threadFile).catch(failed);
    return console.log(plain(say.backedUp(path, file)));
  }
  const result = await restore(path, file, threadFile, Date.now()).catch(failed);
  if (result.kind === 'restored')
    return console.log(
      plain(
        say.restored(path, file),
        say.deletedAreBack,
        ...(result.keptAs ? [say.kept(result.keptAs)] : []),
      ),
    );
  if (result.kind === 'inUse') throw new Fatal(plain(say.inUse(path)), EXIT.failed);
  throw badInput(result.kind === 'damaged' ? say.damaged(file, result.reason) : say.newer(file));
}
